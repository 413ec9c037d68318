<?xml version="1.0"?>
<opencv_storage><cascade type_id="opencv-cascade-classifier">
<stageType>BOOST</stageType><featureType>HAAR</featureType>
<height>24</height><width>24</width>
<featureParams><maxCatCount>0</maxCatCount></featureParams><stages>
<_><stageThreshold>-1.50538</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 143 9.775313e-01</internalNodes><leafValues>-0.77880 0.77501</leafValues></_>
<_><internalNodes>0 -1 230 2.374963e-01</internalNodes><leafValues>-0.49865 0.38678</leafValues></_>
<_><internalNodes>0 -1 33 1.111993e+00</internalNodes><leafValues>-0.15985 0.45174</leafValues></_>
<_><internalNodes>0 -1 122 2.352476e-02</internalNodes><leafValues>-0.25661 0.16853</leafValues></_>
<_><internalNodes>0 -1 286 5.548852e-02</internalNodes><leafValues>-0.18101 0.25668</leafValues></_>
<_><internalNodes>0 -1 313 9.513925e-02</internalNodes><leafValues>-0.06805 0.61809</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.98131</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 283 1.101263e+00</internalNodes><leafValues>-0.69046 0.67762</leafValues></_>
<_><internalNodes>0 -1 202 1.389257e+00</internalNodes><leafValues>-0.21271 0.58299</leafValues></_>
<_><internalNodes>0 -1 35 5.017383e-02</internalNodes><leafValues>-0.50433 0.14917</leafValues></_>
<_><internalNodes>0 -1 321 2.406231e-02</internalNodes><leafValues>-0.35478 0.08359</leafValues></_>
<_><internalNodes>0 -1 275 1.101263e+00</internalNodes><leafValues>0.18739 -0.19205</leafValues></_>
<_><internalNodes>0 -1 224 1.556641e-02</internalNodes><leafValues>-0.22060 0.15531</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.98868</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 2 1.256127e+00</internalNodes><leafValues>-0.53052 0.63373</leafValues></_>
<_><internalNodes>0 -1 211 1.623498e+00</internalNodes><leafValues>-0.08403 0.69905</leafValues></_>
<_><internalNodes>0 -1 20 8.479373e-01</internalNodes><leafValues>-0.44064 0.11502</leafValues></_>
<_><internalNodes>0 -1 112 2.513767e-02</internalNodes><leafValues>-0.18854 0.11250</leafValues></_>
<_><internalNodes>0 -1 14 2.629570e-02</internalNodes><leafValues>-0.16605 0.16868</leafValues></_>
<_><internalNodes>0 -1 315 -7.483092e-03</internalNodes><leafValues>0.10918 -0.25431</leafValues></_>
<_><internalNodes>0 -1 166 2.017706e-03</internalNodes><leafValues>-0.26495 0.07699</leafValues></_>
<_><internalNodes>0 -1 319 6.230063e-02</internalNodes><leafValues>0.07299 -0.37980</leafValues></_>
<_><internalNodes>0 -1 245 1.256127e+00</internalNodes><leafValues>0.12317 -0.17226</leafValues></_>
<_><internalNodes>0 -1 39 7.165790e-02</internalNodes><leafValues>-0.09250 0.14874</leafValues></_>
<_><internalNodes>0 -1 279 1.091248e-02</internalNodes><leafValues>-0.10171 0.20107</leafValues></_>
<_><internalNodes>0 -1 124 1.285038e-01</internalNodes><leafValues>-0.26689 0.07204</leafValues></_>
<_><internalNodes>0 -1 75 -1.604687e-02</internalNodes><leafValues>0.36796 -0.04611</leafValues></_>
<_><internalNodes>0 -1 221 9.185727e-02</internalNodes><leafValues>-0.03076 0.38348</leafValues></_>
<_><internalNodes>0 -1 199 -1.349256e-02</internalNodes><leafValues>0.09704 -0.17664</leafValues></_>
<_><internalNodes>0 -1 129 -4.724091e-01</internalNodes><leafValues>0.58200 -0.02695</leafValues></_>
<_><internalNodes>0 -1 121 1.513597e-02</internalNodes><leafValues>-0.16442 0.09130</leafValues></_>
<_><internalNodes>0 -1 236 3.106936e-01</internalNodes><leafValues>-0.07953 0.19044</leafValues></_>
<_><internalNodes>0 -1 368 5.743137e-02</internalNodes><leafValues>-0.05937 0.21189</leafValues></_>
<_><internalNodes>0 -1 40 1.882474e-02</internalNodes><leafValues>0.02325 -0.55706</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.99687</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 143 1.364283e+00</internalNodes><leafValues>-0.41905 0.62504</leafValues></_>
<_><internalNodes>0 -1 404 9.288031e-01</internalNodes><leafValues>-0.29243 0.17682</leafValues></_>
<_><internalNodes>0 -1 189 -2.596932e-02</internalNodes><leafValues>0.15829 -0.21545</leafValues></_>
<_><internalNodes>0 -1 96 1.740815e+00</internalNodes><leafValues>-0.04234 0.57860</leafValues></_>
<_><internalNodes>0 -1 139 2.192621e-01</internalNodes><leafValues>-0.03268 0.39658</leafValues></_>
<_><internalNodes>0 -1 327 -1.853665e-02</internalNodes><leafValues>0.23892 -0.06487</leafValues></_>
<_><internalNodes>0 -1 164 -3.675042e-01</internalNodes><leafValues>0.41431 -0.04576</leafValues></_>
<_><internalNodes>0 -1 319 8.268769e-02</internalNodes><leafValues>0.04012 -0.46198</leafValues></_>
<_><internalNodes>0 -1 355 2.084406e-02</internalNodes><leafValues>-0.18449 0.10276</leafValues></_>
<_><internalNodes>0 -1 283 1.364283e+00</internalNodes><leafValues>0.09526 -0.17200</leafValues></_>
<_><internalNodes>0 -1 408 2.647009e-01</internalNodes><leafValues>-0.10449 0.18746</leafValues></_>
<_><internalNodes>0 -1 214 4.838594e-03</internalNodes><leafValues>-0.24223 0.06730</leafValues></_>
<_><internalNodes>0 -1 14 3.044342e-02</internalNodes><leafValues>-0.11550 0.15273</leafValues></_>
<_><internalNodes>0 -1 238 1.304239e-01</internalNodes><leafValues>-0.06456 0.20476</leafValues></_>
<_><internalNodes>0 -1 314 -7.287606e-04</internalNodes><leafValues>0.09593 -0.13900</leafValues></_>
<_><internalNodes>0 -1 417 -6.568489e-04</internalNodes><leafValues>0.03353 -0.36557</leafValues></_>
<_><internalNodes>0 -1 34 2.705122e-02</internalNodes><leafValues>0.01672 -0.74309</leafValues></_>
<_><internalNodes>0 -1 22 5.025505e-02</internalNodes><leafValues>-0.14865 0.07726</leafValues></_>
<_><internalNodes>0 -1 359 -5.771945e-04</internalNodes><leafValues>0.11920 -0.15147</leafValues></_>
<_><internalNodes>0 -1 98 1.220369e-01</internalNodes><leafValues>0.02108 -0.54795</leafValues></_>
<_><internalNodes>0 -1 4 2.135445e-01</internalNodes><leafValues>-0.04551 0.26239</leafValues></_>
<_><internalNodes>0 -1 180 6.101627e-01</internalNodes><leafValues>0.02136 -0.68497</leafValues></_>
<_><internalNodes>0 -1 374 3.098308e-02</internalNodes><leafValues>-0.07131 0.16094</leafValues></_>
<_><internalNodes>0 -1 1 4.721713e-02</internalNodes><leafValues>-0.23568 0.03436</leafValues></_>
<_><internalNodes>0 -1 118 -8.667035e-02</internalNodes><leafValues>-0.28210 0.03295</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.97488</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 45 1.445357e+00</internalNodes><leafValues>-0.34082 0.61756</leafValues></_>
<_><internalNodes>0 -1 338 5.932875e-01</internalNodes><leafValues>-0.30859 0.14206</leafValues></_>
<_><internalNodes>0 -1 269 -1.357438e-02</internalNodes><leafValues>0.10433 -0.22855</leafValues></_>
<_><internalNodes>0 -1 233 6.136516e-02</internalNodes><leafValues>-0.31884 0.06320</leafValues></_>
<_><internalNodes>0 -1 54 2.705172e-03</internalNodes><leafValues>-0.19185 0.09370</leafValues></_>
<_><internalNodes>0 -1 307 -6.453955e-03</internalNodes><leafValues>0.08184 -0.19962</leafValues></_>
<_><internalNodes>0 -1 402 1.895296e-02</internalNodes><leafValues>0.23666 -0.07102</leafValues></_>
<_><internalNodes>0 -1 329 1.989214e-03</internalNodes><leafValues>-0.17991 0.09082</leafValues></_>
<_><internalNodes>0 -1 306 5.020657e-01</internalNodes><leafValues>-0.05095 0.25395</leafValues></_>
<_><internalNodes>0 -1 108 8.835849e-02</internalNodes><leafValues>-0.05350 0.27974</leafValues></_>
<_><internalNodes>0 -1 99 -3.912593e-02</internalNodes><leafValues>0.26264 -0.05400</leafValues></_>
<_><internalNodes>0 -1 200 -2.981726e-01</internalNodes><leafValues>0.37629 -0.03735</leafValues></_>
<_><internalNodes>0 -1 184 3.146167e-01</internalNodes><leafValues>-0.05415 0.22679</leafValues></_>
<_><internalNodes>0 -1 135 -2.501279e-03</internalNodes><leafValues>-0.21854 0.04861</leafValues></_>
<_><internalNodes>0 -1 249 -5.162376e-03</internalNodes><leafValues>0.08505 -0.13402</leafValues></_>
<_><internalNodes>0 -1 340 4.086672e-02</internalNodes><leafValues>0.01875 -0.57680</leafValues></_>
<_><internalNodes>0 -1 199 -9.976432e-03</internalNodes><leafValues>0.05774 -0.16081</leafValues></_>
<_><internalNodes>0 -1 247 5.537822e-02</internalNodes><leafValues>-0.08024 0.15280</leafValues></_>
<_><internalNodes>0 -1 170 -7.515039e-02</internalNodes><leafValues>0.56750 -0.02347</leafValues></_>
<_><internalNodes>0 -1 262 2.180834e-01</internalNodes><leafValues>-0.05784 0.20355</leafValues></_>
<_><internalNodes>0 -1 339 1.768678e-01</internalNodes><leafValues>-0.04866 0.21208</leafValues></_>
<_><internalNodes>0 -1 96 1.445357e+00</internalNodes><leafValues>0.07164 -0.15733</leafValues></_>
<_><internalNodes>0 -1 26 6.209528e-01</internalNodes><leafValues>-0.11358 0.08127</leafValues></_>
<_><internalNodes>0 -1 387 1.434848e-01</internalNodes><leafValues>-0.23339 0.05641</leafValues></_>
<_><internalNodes>0 -1 34 2.398971e-02</internalNodes><leafValues>0.01700 -0.55096</leafValues></_>
<_><internalNodes>0 -1 177 -2.764817e-03</internalNodes><leafValues>0.07959 -0.12214</leafValues></_>
<_><internalNodes>0 -1 290 1.160905e-01</internalNodes><leafValues>-0.04852 0.21286</leafValues></_>
<_><internalNodes>0 -1 56 2.004121e-01</internalNodes><leafValues>-0.02064 0.46184</leafValues></_>
<_><internalNodes>0 -1 312 6.913777e-03</internalNodes><leafValues>0.02816 -0.30985</leafValues></_>
<_><internalNodes>0 -1 332 3.990290e-01</internalNodes><leafValues>0.01256 -0.60421</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.89858</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 59 1.169822e+00</internalNodes><leafValues>-0.37818 0.44973</leafValues></_>
<_><internalNodes>0 -1 143 1.614511e+00</internalNodes><leafValues>-0.08365 0.39237</leafValues></_>
<_><internalNodes>0 -1 149 -1.795688e-03</internalNodes><leafValues>0.10836 -0.23807</leafValues></_>
<_><internalNodes>0 -1 103 5.115130e-01</internalNodes><leafValues>-0.16240 0.12614</leafValues></_>
<_><internalNodes>0 -1 319 8.988397e-02</internalNodes><leafValues>0.02772 -0.52870</leafValues></_>
<_><internalNodes>0 -1 419 -4.915886e-02</internalNodes><leafValues>0.08392 -0.14256</leafValues></_>
<_><internalNodes>0 -1 164 -3.913632e-01</internalNodes><leafValues>0.41848 -0.03262</leafValues></_>
<_><internalNodes>0 -1 337 9.349635e-03</internalNodes><leafValues>-0.17092 0.08086</leafValues></_>
<_><internalNodes>0 -1 214 6.197602e-03</internalNodes><leafValues>-0.22002 0.06203</leafValues></_>
<_><internalNodes>0 -1 90 3.643837e-02</internalNodes><leafValues>-0.02930 0.49911</leafValues></_>
<_><internalNodes>0 -1 404 1.169822e+00</internalNodes><leafValues>0.09706 -0.12539</leafValues></_>
<_><internalNodes>0 -1 169 9.376041e-01</internalNodes><leafValues>-0.22938 0.07038</leafValues></_>
<_><internalNodes>0 -1 349 -2.288653e-02</internalNodes><leafValues>0.36308 -0.03255</leafValues></_>
<_><internalNodes>0 -1 371 1.381696e-01</internalNodes><leafValues>-0.12659 0.08545</leafValues></_>
<_><internalNodes>0 -1 153 2.519782e-01</internalNodes><leafValues>0.01821 -0.56235</leafValues></_>
<_><internalNodes>0 -1 203 9.382912e-03</internalNodes><leafValues>0.22538 -0.04472</leafValues></_>
<_><internalNodes>0 -1 238 9.962134e-02</internalNodes><leafValues>-0.08490 0.14833</leafValues></_>
<_><internalNodes>0 -1 259 -2.793809e-03</internalNodes><leafValues>0.06105 -0.18348</leafValues></_>
<_><internalNodes>0 -1 195 -1.609405e-03</internalNodes><leafValues>0.21832 -0.05840</leafValues></_>
<_><internalNodes>0 -1 34 2.268824e-02</internalNodes><leafValues>0.02189 -0.58142</leafValues></_>
<_><internalNodes>0 -1 311 1.614949e-03</internalNodes><leafValues>0.04946 -0.21481</leafValues></_>
<_><internalNodes>0 -1 19 1.387075e-02</internalNodes><leafValues>-0.04942 0.17196</leafValues></_>
<_><internalNodes>0 -1 215 2.526066e-01</internalNodes><leafValues>-0.03950 0.22425</leafValues></_>
<_><internalNodes>0 -1 41 -1.026968e-02</internalNodes><leafValues>0.07072 -0.12905</leafValues></_>
<_><internalNodes>0 -1 163 4.904059e-02</internalNodes><leafValues>-0.34916 0.02253</leafValues></_>
<_><internalNodes>0 -1 124 1.334148e-01</internalNodes><leafValues>-0.24232 0.03721</leafValues></_>
<_><internalNodes>0 -1 127 2.055019e-01</internalNodes><leafValues>-0.03477 0.21949</leafValues></_>
<_><internalNodes>0 -1 146 2.171108e-02</internalNodes><leafValues>0.16288 -0.05402</leafValues></_>
<_><internalNodes>0 -1 324 3.277383e-03</internalNodes><leafValues>-0.12848 0.06526</leafValues></_>
<_><internalNodes>0 -1 70 7.191641e-02</internalNodes><leafValues>0.02574 -0.30235</leafValues></_>
<_><internalNodes>0 -1 274 -1.769087e-02</internalNodes><leafValues>-0.75269 0.01103</leafValues></_>
<_><internalNodes>0 -1 92 9.666327e-02</internalNodes><leafValues>-0.04934 0.17094</leafValues></_>
<_><internalNodes>0 -1 210 -2.858974e-01</internalNodes><leafValues>-0.47170 0.01657</leafValues></_>
<_><internalNodes>0 -1 65 -6.516422e-03</internalNodes><leafValues>0.22466 -0.02389</leafValues></_>
<_><internalNodes>0 -1 302 -3.919695e-03</internalNodes><leafValues>-0.15913 0.04617</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.83995</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 45 1.464874e+00</internalNodes><leafValues>-0.32099 0.48853</leafValues></_>
<_><internalNodes>0 -1 59 1.000302e+00</internalNodes><leafValues>-0.27758 0.11500</leafValues></_>
<_><internalNodes>0 -1 175 -1.905109e-03</internalNodes><leafValues>0.09146 -0.17311</leafValues></_>
<_><internalNodes>0 -1 245 1.802579e+00</internalNodes><leafValues>-0.03344 0.41963</leafValues></_>
<_><internalNodes>0 -1 158 1.356003e-01</internalNodes><leafValues>0.02867 -0.44476</leafValues></_>
<_><internalNodes>0 -1 254 -5.073493e-05</internalNodes><leafValues>0.07447 -0.15340</leafValues></_>
<_><internalNodes>0 -1 392 6.592100e-02</internalNodes><leafValues>-0.06370 0.20713</leafValues></_>
<_><internalNodes>0 -1 15 3.246736e-02</internalNodes><leafValues>-0.11412 0.09682</leafValues></_>
<_><internalNodes>0 -1 93 -2.230177e-02</internalNodes><leafValues>0.20390 -0.06853</leafValues></_>
<_><internalNodes>0 -1 16 -2.511370e-01</internalNodes><leafValues>0.31257 -0.02921</leafValues></_>
<_><internalNodes>0 -1 313 1.088868e-01</internalNodes><leafValues>-0.03091 0.36690</leafValues></_>
<_><internalNodes>0 -1 132 2.958470e-03</internalNodes><leafValues>-0.20638 0.05104</leafValues></_>
<_><internalNodes>0 -1 386 4.164998e-02</internalNodes><leafValues>-0.08133 0.11921</leafValues></_>
<_><internalNodes>0 -1 399 8.800485e-02</internalNodes><leafValues>-0.03525 0.26492</leafValues></_>
<_><internalNodes>0 -1 359 1.552154e-03</internalNodes><leafValues>0.05993 -0.15662</leafValues></_>
<_><internalNodes>0 -1 177 -2.017627e-03</internalNodes><leafValues>0.07579 -0.16387</leafValues></_>
<_><internalNodes>0 -1 405 2.178861e-01</internalNodes><leafValues>-0.07257 0.12207</leafValues></_>
<_><internalNodes>0 -1 2 1.464874e+00</internalNodes><leafValues>0.08184 -0.14010</leafValues></_>
<_><internalNodes>0 -1 61 7.738806e-01</internalNodes><leafValues>-0.20423 0.06653</leafValues></_>
<_><internalNodes>0 -1 198 -4.884391e-04</internalNodes><leafValues>0.08133 -0.11176</leafValues></_>
<_><internalNodes>0 -1 208 3.480103e-02</internalNodes><leafValues>0.03340 -0.28176</leafValues></_>
<_><internalNodes>0 -1 292 2.662534e-02</internalNodes><leafValues>0.22763 -0.04382</leafValues></_>
<_><internalNodes>0 -1 127 1.692955e-01</internalNodes><leafValues>-0.04868 0.17900</leafValues></_>
<_><internalNodes>0 -1 400 -3.597096e-03</internalNodes><leafValues>0.06906 -0.15309</leafValues></_>
<_><internalNodes>0 -1 79 3.432045e-03</internalNodes><leafValues>-0.10166 0.09423</leafValues></_>
<_><internalNodes>0 -1 89 2.835360e-01</internalNodes><leafValues>-0.20798 0.04178</leafValues></_>
<_><internalNodes>0 -1 321 2.922126e-02</internalNodes><leafValues>-0.31518 0.02625</leafValues></_>
<_><internalNodes>0 -1 384 1.915790e-01</internalNodes><leafValues>-0.08129 0.10072</leafValues></_>
<_><internalNodes>0 -1 5 9.354280e-03</internalNodes><leafValues>0.03966 -0.23895</leafValues></_>
<_><internalNodes>0 -1 58 5.505663e-01</internalNodes><leafValues>0.01008 -0.80842</leafValues></_>
<_><internalNodes>0 -1 220 4.808799e-01</internalNodes><leafValues>-0.04551 0.18285</leafValues></_>
<_><internalNodes>0 -1 209 8.956054e-04</internalNodes><leafValues>-0.13834 0.07641</leafValues></_>
<_><internalNodes>0 -1 86 -1.126499e-02</internalNodes><leafValues>-0.33709 0.02282</leafValues></_>
<_><internalNodes>0 -1 257 1.145326e+00</internalNodes><leafValues>0.01315 -0.59069</leafValues></_>
<_><internalNodes>0 -1 49 -3.689489e-02</internalNodes><leafValues>0.48864 -0.01794</leafValues></_>
<_><internalNodes>0 -1 174 -4.590971e-03</internalNodes><leafValues>0.19202 -0.03772</leafValues></_>
<_><internalNodes>0 -1 8 -3.202815e-01</internalNodes><leafValues>0.51184 -0.01264</leafValues></_>
<_><internalNodes>0 -1 381 2.671664e-03</internalNodes><leafValues>0.23561 -0.03055</leafValues></_>
<_><internalNodes>0 -1 232 1.206491e-02</internalNodes><leafValues>0.01559 -0.50800</leafValues></_>
<_><internalNodes>0 -1 197 3.235995e-03</internalNodes><leafValues>0.03418 -0.23022</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.84591</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 55 1.547170e+00</internalNodes><leafValues>-0.24884 0.53029</leafValues></_>
<_><internalNodes>0 -1 2 1.830527e+00</internalNodes><leafValues>-0.02670 0.58536</leafValues></_>
<_><internalNodes>0 -1 45 1.200844e+00</internalNodes><leafValues>-0.22979 0.07199</leafValues></_>
<_><internalNodes>0 -1 416 -1.329658e-05</internalNodes><leafValues>0.09166 -0.15718</leafValues></_>
<_><internalNodes>0 -1 320 -8.420621e-04</internalNodes><leafValues>-0.18145 0.06441</leafValues></_>
<_><internalNodes>0 -1 349 2.496162e-02</internalNodes><leafValues>-0.02736 0.38408</leafValues></_>
<_><internalNodes>0 -1 34 2.285900e-02</internalNodes><leafValues>0.02303 -0.59188</leafValues></_>
<_><internalNodes>0 -1 237 -7.676132e-03</internalNodes><leafValues>0.07317 -0.16390</leafValues></_>
<_><internalNodes>0 -1 164 -4.070091e-01</internalNodes><leafValues>0.37699 -0.02645</leafValues></_>
<_><internalNodes>0 -1 351 -6.192654e-03</internalNodes><leafValues>0.05302 -0.20042</leafValues></_>
<_><internalNodes>0 -1 177 -3.669333e-03</internalNodes><leafValues>0.09219 -0.15707</leafValues></_>
<_><internalNodes>0 -1 36 2.324264e-01</internalNodes><leafValues>-0.02907 0.35824</leafValues></_>
<_><internalNodes>0 -1 101 3.337849e-03</internalNodes><leafValues>-0.18657 0.05632</leafValues></_>
<_><internalNodes>0 -1 350 1.535876e-02</internalNodes><leafValues>-0.18375 0.04525</leafValues></_>
<_><internalNodes>0 -1 127 2.049375e-01</internalNodes><leafValues>-0.04589 0.26542</leafValues></_>
<_><internalNodes>0 -1 124 1.142640e-01</internalNodes><leafValues>-0.33543 0.02794</leafValues></_>
<_><internalNodes>0 -1 203 5.548942e-03</internalNodes><leafValues>0.30613 -0.04394</leafValues></_>
<_><internalNodes>0 -1 48 1.877425e-02</internalNodes><leafValues>0.02084 -0.47447</leafValues></_>
<_><internalNodes>0 -1 227 4.129875e-01</internalNodes><leafValues>-0.04082 0.19966</leafValues></_>
<_><internalNodes>0 -1 196 1.162615e-01</internalNodes><leafValues>-0.11618 0.06846</leafValues></_>
<_><internalNodes>0 -1 234 -3.947094e-04</internalNodes><leafValues>0.05534 -0.15531</leafValues></_>
<_><internalNodes>0 -1 51 1.115988e-01</internalNodes><leafValues>-0.03753 0.20134</leafValues></_>
<_><internalNodes>0 -1 276 1.001155e-02</internalNodes><leafValues>-0.13408 0.06188</leafValues></_>
<_><internalNodes>0 -1 202 1.547170e+00</internalNodes><leafValues>0.05461 -0.14420</leafValues></_>
<_><internalNodes>0 -1 369 -2.280260e-01</internalNodes><leafValues>-0.38799 0.01907</leafValues></_>
<_><internalNodes>0 -1 45 1.358265e+00</internalNodes><leafValues>-0.09470 0.07274</leafValues></_>
<_><internalNodes>0 -1 8 -3.288596e-01</internalNodes><leafValues>0.62198 -0.01251</leafValues></_>
<_><internalNodes>0 -1 74 -1.072132e-01</internalNodes><leafValues>-0.25789 0.02926</leafValues></_>
<_><internalNodes>0 -1 139 1.671808e-01</internalNodes><leafValues>-0.04204 0.18535</leafValues></_>
<_><internalNodes>0 -1 349 -2.399403e-02</internalNodes><leafValues>0.33630 -0.02650</leafValues></_>
<_><internalNodes>0 -1 342 4.362881e-04</internalNodes><leafValues>0.04666 -0.14865</leafValues></_>
<_><internalNodes>0 -1 412 5.123808e-02</internalNodes><leafValues>0.01216 -0.57674</leafValues></_>
<_><internalNodes>0 -1 328 1.418036e-02</internalNodes><leafValues>-0.12602 0.05552</leafValues></_>
<_><internalNodes>0 -1 313 1.112130e-01</internalNodes><leafValues>-0.02851 0.33366</leafValues></_>
<_><internalNodes>0 -1 125 -1.295299e-02</internalNodes><leafValues>-0.45040 0.01789</leafValues></_>
<_><internalNodes>0 -1 108 1.163461e-01</internalNodes><leafValues>-0.02812 0.23418</leafValues></_>
<_><internalNodes>0 -1 117 4.688766e-01</internalNodes><leafValues>0.01301 -0.52804</leafValues></_>
<_><internalNodes>0 -1 396 -9.765559e-03</internalNodes><leafValues>0.16507 -0.03923</leafValues></_>
<_><internalNodes>0 -1 225 3.158282e-01</internalNodes><leafValues>0.01178 -0.52265</leafValues></_>
<_><internalNodes>0 -1 417 -2.667781e-03</internalNodes><leafValues>0.02676 -0.25219</leafValues></_>
<_><internalNodes>0 -1 53 3.727533e-03</internalNodes><leafValues>-0.12659 0.05784</leafValues></_>
<_><internalNodes>0 -1 246 -6.403792e-03</internalNodes><leafValues>0.27243 -0.02643</leafValues></_>
<_><internalNodes>0 -1 167 -6.919451e-02</internalNodes><leafValues>-0.51104 0.01267</leafValues></_>
<_><internalNodes>0 -1 322 7.158730e-01</internalNodes><leafValues>0.01451 -0.40422</leafValues></_>
<_><internalNodes>0 -1 241 -7.019656e-03</internalNodes><leafValues>0.03152 -0.18930</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.86430</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 96 1.516905e+00</internalNodes><leafValues>-0.25983 0.40296</leafValues></_>
<_><internalNodes>0 -1 138 1.880331e+00</internalNodes><leafValues>-0.03081 0.56367</leafValues></_>
<_><internalNodes>0 -1 119 3.719558e-02</internalNodes><leafValues>-0.17589 0.09265</leafValues></_>
<_><internalNodes>0 -1 164 -4.090851e-01</internalNodes><leafValues>0.46893 -0.03205</leafValues></_>
<_><internalNodes>0 -1 401 -6.469085e-03</internalNodes><leafValues>0.08590 -0.14706</leafValues></_>
<_><internalNodes>0 -1 147 7.665506e-01</internalNodes><leafValues>-0.21739 0.05502</leafValues></_>
<_><internalNodes>0 -1 351 -2.133669e-02</internalNodes><leafValues>0.06570 -0.14630</leafValues></_>
<_><internalNodes>0 -1 56 1.434501e-01</internalNodes><leafValues>-0.04450 0.28751</leafValues></_>
<_><internalNodes>0 -1 319 9.294627e-02</internalNodes><leafValues>0.02020 -0.53913</leafValues></_>
<_><internalNodes>0 -1 316 7.405842e-01</internalNodes><leafValues>0.01864 -0.51123</leafValues></_>
<_><internalNodes>0 -1 108 7.507197e-02</internalNodes><leafValues>-0.05298 0.18950</leafValues></_>
<_><internalNodes>0 -1 253 9.081063e-02</internalNodes><leafValues>-0.16563 0.05348</leafValues></_>
<_><internalNodes>0 -1 375 7.479658e-02</internalNodes><leafValues>0.02401 -0.32743</leafValues></_>
<_><internalNodes>0 -1 154 -9.815413e-03</internalNodes><leafValues>0.05221 -0.16916</leafValues></_>
<_><internalNodes>0 -1 348 1.173600e-01</internalNodes><leafValues>-0.04864 0.15296</leafValues></_>
<_><internalNodes>0 -1 77 7.514878e-02</internalNodes><leafValues>0.03205 -0.24483</leafValues></_>
<_><internalNodes>0 -1 60 -1.312518e-04</internalNodes><leafValues>0.06406 -0.10970</leafValues></_>
<_><internalNodes>0 -1 366 -8.250188e-03</internalNodes><leafValues>-0.44909 0.01733</leafValues></_>
<_><internalNodes>0 -1 116 -4.993664e-06</internalNodes><leafValues>0.07641 -0.12106</leafValues></_>
<_><internalNodes>0 -1 48 2.801197e-04</internalNodes><leafValues>-0.12965 0.05570</leafValues></_>
<_><internalNodes>0 -1 203 -2.566371e-03</internalNodes><leafValues>0.30630 -0.02475</leafValues></_>
<_><internalNodes>0 -1 367 1.917042e-01</internalNodes><leafValues>-0.03194 0.23721</leafValues></_>
<_><internalNodes>0 -1 325 -8.399652e-03</internalNodes><leafValues>-0.24224 0.02647</leafValues></_>
<_><internalNodes>0 -1 261 -3.795779e-01</internalNodes><leafValues>0.71009 -0.01028</leafValues></_>
<_><internalNodes>0 -1 317 -7.362679e-03</internalNodes><leafValues>-0.31600 0.01932</leafValues></_>
<_><internalNodes>0 -1 113 1.330316e+00</internalNodes><leafValues>0.00758 -0.72269</leafValues></_>
<_><internalNodes>0 -1 177 -3.780418e-03</internalNodes><leafValues>0.06094 -0.11398</leafValues></_>
<_><internalNodes>0 -1 78 -1.449066e-03</internalNodes><leafValues>0.03340 -0.27079</leafValues></_>
<_><internalNodes>0 -1 340 3.226735e-02</internalNodes><leafValues>0.02336 -0.35625</leafValues></_>
<_><internalNodes>0 -1 163 6.439584e-02</internalNodes><leafValues>-0.29106 0.02558</leafValues></_>
<_><internalNodes>0 -1 6 1.833196e-02</internalNodes><leafValues>-0.04285 0.16034</leafValues></_>
<_><internalNodes>0 -1 46 -8.766633e-03</internalNodes><leafValues>-0.22812 0.02539</leafValues></_>
<_><internalNodes>0 -1 176 -7.401070e-02</internalNodes><leafValues>0.47094 -0.01206</leafValues></_>
<_><internalNodes>0 -1 218 -4.984849e-03</internalNodes><leafValues>-0.21257 0.03111</leafValues></_>
<_><internalNodes>0 -1 173 7.207162e-03</internalNodes><leafValues>-0.08047 0.07609</leafValues></_>
<_><internalNodes>0 -1 183 1.006259e-03</internalNodes><leafValues>-0.08541 0.06267</leafValues></_>
<_><internalNodes>0 -1 134 3.521032e-02</internalNodes><leafValues>0.01668 -0.35620</leafValues></_>
<_><internalNodes>0 -1 319 -8.544276e-03</internalNodes><leafValues>-0.14488 0.04093</leafValues></_>
<_><internalNodes>0 -1 0 1.606978e-03</internalNodes><leafValues>0.03648 -0.15320</leafValues></_>
<_><internalNodes>0 -1 388 1.772073e-02</internalNodes><leafValues>0.01612 -0.37565</leafValues></_>
<_><internalNodes>0 -1 162 7.395966e-03</internalNodes><leafValues>-0.09879 0.04705</leafValues></_>
<_><internalNodes>0 -1 45 1.516905e+00</internalNodes><leafValues>0.05595 -0.09980</leafValues></_>
<_><internalNodes>0 -1 240 7.079902e-01</internalNodes><leafValues>-0.11663 0.05995</leafValues></_>
<_><internalNodes>0 -1 86 -5.058652e-04</internalNodes><leafValues>0.05914 -0.08318</leafValues></_>
<_><internalNodes>0 -1 267 8.920086e-03</internalNodes><leafValues>-0.16072 0.03104</leafValues></_>
<_><internalNodes>0 -1 28 2.930775e-03</internalNodes><leafValues>0.24720 -0.02685</leafValues></_>
<_><internalNodes>0 -1 256 -2.370788e-03</internalNodes><leafValues>0.04392 -0.13941</leafValues></_>
<_><internalNodes>0 -1 364 -1.256525e-02</internalNodes><leafValues>0.24151 -0.02154</leafValues></_>
<_><internalNodes>0 -1 376 -3.998324e-02</internalNodes><leafValues>0.41644 -0.01412</leafValues></_>
<_><internalNodes>0 -1 244 4.881625e-01</internalNodes><leafValues>-0.31474 0.01828</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.78053</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 283 1.566887e+00</internalNodes><leafValues>-0.21327 0.40081</leafValues></_>
<_><internalNodes>0 -1 294 6.127417e-02</internalNodes><leafValues>-0.20466 0.08488</leafValues></_>
<_><internalNodes>0 -1 45 1.872253e+00</internalNodes><leafValues>-0.03268 0.44193</leafValues></_>
<_><internalNodes>0 -1 269 -7.351442e-03</internalNodes><leafValues>0.04770 -0.28281</leafValues></_>
<_><internalNodes>0 -1 200 -3.176771e-01</internalNodes><leafValues>0.35434 -0.03158</leafValues></_>
<_><internalNodes>0 -1 94 1.276451e-02</internalNodes><leafValues>-0.15161 0.05867</leafValues></_>
<_><internalNodes>0 -1 382 1.620831e-01</internalNodes><leafValues>-0.20554 0.04440</leafValues></_>
<_><internalNodes>0 -1 265 8.505448e-03</internalNodes><leafValues>-0.09316 0.10258</leafValues></_>
<_><internalNodes>0 -1 34 2.643813e-02</internalNodes><leafValues>0.01708 -0.65637</leafValues></_>
<_><internalNodes>0 -1 234 -2.675302e-04</internalNodes><leafValues>0.04602 -0.17012</leafValues></_>
<_><internalNodes>0 -1 296 1.234501e-03</internalNodes><leafValues>0.30661 -0.02766</leafValues></_>
<_><internalNodes>0 -1 399 1.046954e-01</internalNodes><leafValues>-0.02243 0.27324</leafValues></_>
<_><internalNodes>0 -1 400 -3.245390e-03</internalNodes><leafValues>0.05341 -0.13833</leafValues></_>
<_><internalNodes>0 -1 105 4.284830e-01</internalNodes><leafValues>-0.21892 0.02980</leafValues></_>
<_><internalNodes>0 -1 318 -3.668866e-03</internalNodes><leafValues>0.07466 -0.13135</leafValues></_>
<_><internalNodes>0 -1 407 -1.974206e-03</internalNodes><leafValues>-0.23972 0.03539</leafValues></_>
<_><internalNodes>0 -1 274 -1.600659e-02</internalNodes><leafValues>-0.66122 0.01248</leafValues></_>
<_><internalNodes>0 -1 367 3.761557e-02</internalNodes><leafValues>0.12824 -0.05721</leafValues></_>
<_><internalNodes>0 -1 290 1.113079e-01</internalNodes><leafValues>-0.05022 0.18780</leafValues></_>
<_><internalNodes>0 -1 378 2.403655e-02</internalNodes><leafValues>-0.02497 0.26877</leafValues></_>
<_><internalNodes>0 -1 388 2.768293e-03</internalNodes><leafValues>-0.08749 0.06994</leafValues></_>
<_><internalNodes>0 -1 5 4.615178e-03</internalNodes><leafValues>0.04705 -0.17758</leafValues></_>
<_><internalNodes>0 -1 310 -3.592151e-05</internalNodes><leafValues>0.05959 -0.10455</leafValues></_>
<_><internalNodes>0 -1 127 2.850767e-01</internalNodes><leafValues>-0.02090 0.34455</leafValues></_>
<_><internalNodes>0 -1 66 -3.037754e-02</internalNodes><leafValues>-0.47169 0.01459</leafValues></_>
<_><internalNodes>0 -1 8 -3.193252e-01</internalNodes><leafValues>0.48142 -0.01525</leafValues></_>
<_><internalNodes>0 -1 133 5.860778e-01</internalNodes><leafValues>0.01068 -0.59254</leafValues></_>
<_><internalNodes>0 -1 364 -1.075328e-02</internalNodes><leafValues>0.23172 -0.02992</leafValues></_>
<_><internalNodes>0 -1 43 1.115441e+00</internalNodes><leafValues>-0.11955 0.05719</leafValues></_>
<_><internalNodes>0 -1 327 2.456970e-02</internalNodes><leafValues>-0.03495 0.18670</leafValues></_>
<_><internalNodes>0 -1 363 -6.787910e-02</internalNodes><leafValues>0.28535 -0.02291</leafValues></_>
<_><internalNodes>0 -1 120 -6.802398e-04</internalNodes><leafValues>0.06110 -0.10737</leafValues></_>
<_><internalNodes>0 -1 209 3.445245e-04</internalNodes><leafValues>-0.12329 0.05040</leafValues></_>
<_><internalNodes>0 -1 27 -3.423680e-01</internalNodes><leafValues>0.26882 -0.01902</leafValues></_>
<_><internalNodes>0 -1 165 2.348427e-01</internalNodes><leafValues>0.01443 -0.42408</leafValues></_>
<_><internalNodes>0 -1 171 3.343625e-01</internalNodes><leafValues>-0.05509 0.10957</leafValues></_>
<_><internalNodes>0 -1 216 1.231232e-05</internalNodes><leafValues>-0.07755 0.07400</leafValues></_>
<_><internalNodes>0 -1 235 -4.035861e-02</internalNodes><leafValues>-0.28889 0.02082</leafValues></_>
<_><internalNodes>0 -1 237 1.779984e-02</internalNodes><leafValues>-0.01301 0.42300</leafValues></_>
<_><internalNodes>0 -1 250 1.512442e-01</internalNodes><leafValues>-0.02349 0.22594</leafValues></_>
<_><internalNodes>0 -1 72 1.795599e-03</internalNodes><leafValues>0.02514 -0.24360</leafValues></_>
<_><internalNodes>0 -1 102 5.054596e-01</internalNodes><leafValues>-0.02003 0.26824</leafValues></_>
<_><internalNodes>0 -1 362 1.311504e-01</internalNodes><leafValues>-0.11654 0.03844</leafValues></_>
<_><internalNodes>0 -1 217 5.708785e-02</internalNodes><leafValues>0.02854 -0.19393</leafValues></_>
<_><internalNodes>0 -1 336 -1.396961e-05</internalNodes><leafValues>0.08093 -0.07280</leafValues></_>
<_><internalNodes>0 -1 31 5.213773e-03</internalNodes><leafValues>-0.10709 0.04809</leafValues></_>
<_><internalNodes>0 -1 148 5.587472e-04</internalNodes><leafValues>0.03242 -0.16170</leafValues></_>
<_><internalNodes>0 -1 410 6.293443e-03</internalNodes><leafValues>0.03015 -0.13413</leafValues></_>
<_><internalNodes>0 -1 90 4.117241e-02</internalNodes><leafValues>-0.01645 0.34204</leafValues></_>
<_><internalNodes>0 -1 397 7.726828e-01</internalNodes><leafValues>0.01676 -0.39724</leafValues></_>
<_><internalNodes>0 -1 177 -6.085667e-03</internalNodes><leafValues>0.06551 -0.08339</leafValues></_>
<_><internalNodes>0 -1 391 -1.039735e-02</internalNodes><leafValues>0.19768 -0.02464</leafValues></_>
<_><internalNodes>0 -1 312 5.842672e-03</internalNodes><leafValues>0.02513 -0.22341</leafValues></_>
<_><internalNodes>0 -1 207 1.840534e-03</internalNodes><leafValues>0.02866 -0.17244</leafValues></_>
<_><internalNodes>0 -1 229 3.635136e-02</internalNodes><leafValues>-0.09460 0.06767</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.79361</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 45 1.548047e+00</internalNodes><leafValues>-0.22629 0.33904</leafValues></_>
<_><internalNodes>0 -1 96 1.856761e+00</internalNodes><leafValues>-0.03957 0.48198</leafValues></_>
<_><internalNodes>0 -1 189 -3.365062e-02</internalNodes><leafValues>0.09343 -0.16985</leafValues></_>
<_><internalNodes>0 -1 308 2.720118e-03</internalNodes><leafValues>-0.15769 0.06106</leafValues></_>
<_><internalNodes>0 -1 413 2.287525e-01</internalNodes><leafValues>-0.10568 0.08370</leafValues></_>
<_><internalNodes>0 -1 183 3.609983e-04</internalNodes><leafValues>-0.12992 0.06664</leafValues></_>
<_><internalNodes>0 -1 303 9.855940e-03</internalNodes><leafValues>0.02120 -0.40388</leafValues></_>
<_><internalNodes>0 -1 343 -4.877481e-03</internalNodes><leafValues>0.04213 -0.17334</leafValues></_>
<_><internalNodes>0 -1 56 1.566479e-01</internalNodes><leafValues>-0.03794 0.29242</leafValues></_>
<_><internalNodes>0 -1 130 6.009112e-02</internalNodes><leafValues>0.02460 -0.33060</leafValues></_>
<_><internalNodes>0 -1 17 1.488677e-03</internalNodes><leafValues>-0.13559 0.05712</leafValues></_>
<_><internalNodes>0 -1 206 8.302894e-04</internalNodes><leafValues>0.04146 -0.15878</leafValues></_>
<_><internalNodes>0 -1 420 1.540895e-02</internalNodes><leafValues>0.19388 -0.03566</leafValues></_>
<_><internalNodes>0 -1 161 6.493583e-01</internalNodes><leafValues>-0.20827 0.04811</leafValues></_>
<_><internalNodes>0 -1 212 8.573912e-01</internalNodes><leafValues>0.01029 -0.66146</leafValues></_>
<_><internalNodes>0 -1 284 4.984717e-01</internalNodes><leafValues>0.01392 -0.40297</leafValues></_>
<_><internalNodes>0 -1 277 -4.907351e-03</internalNodes><leafValues>0.04384 -0.13160</leafValues></_>
<_><internalNodes>0 -1 289 -2.590804e-02</internalNodes><leafValues>-0.24030 0.02855</leafValues></_>
<_><internalNodes>0 -1 57 1.907245e-05</internalNodes><leafValues>-0.08420 0.06800</leafValues></_>
<_><internalNodes>0 -1 37 3.234816e-01</internalNodes><leafValues>0.01563 -0.36200</leafValues></_>
<_><internalNodes>0 -1 305 7.347669e-03</internalNodes><leafValues>-0.13439 0.05253</leafValues></_>
<_><internalNodes>0 -1 320 6.453535e-02</internalNodes><leafValues>0.02014 -0.29879</leafValues></_>
<_><internalNodes>0 -1 4 -1.148775e-01</internalNodes><leafValues>0.42240 -0.01277</leafValues></_>
<_><internalNodes>0 -1 315 -7.517358e-03</internalNodes><leafValues>0.03024 -0.17746</leafValues></_>
<_><internalNodes>0 -1 304 -5.246354e-04</internalNodes><leafValues>0.05439 -0.10575</leafValues></_>
<_><internalNodes>0 -1 238 1.452116e-01</internalNodes><leafValues>-0.04628 0.14749</leafValues></_>
<_><internalNodes>0 -1 327 -2.489809e-02</internalNodes><leafValues>0.17593 -0.03747</leafValues></_>
<_><internalNodes>0 -1 16 -2.705706e-01</internalNodes><leafValues>0.37058 -0.01917</leafValues></_>
<_><internalNodes>0 -1 341 4.872657e-04</internalNodes><leafValues>-0.10610 0.05791</leafValues></_>
<_><internalNodes>0 -1 226 -4.944484e-02</internalNodes><leafValues>-0.09128 0.07105</leafValues></_>
<_><internalNodes>0 -1 11 -1.965922e-04</internalNodes><leafValues>0.06303 -0.08192</leafValues></_>
<_><internalNodes>0 -1 36 2.311533e-01</internalNodes><leafValues>-0.02210 0.24248</leafValues></_>
<_><internalNodes>0 -1 418 8.974893e-03</internalNodes><leafValues>0.05208 -0.09959</leafValues></_>
<_><internalNodes>0 -1 197 4.160191e-03</internalNodes><leafValues>0.02082 -0.25452</leafValues></_>
<_><internalNodes>0 -1 352 1.380634e-02</internalNodes><leafValues>0.02447 -0.15812</leafValues></_>
<_><internalNodes>0 -1 109 -2.160492e-03</internalNodes><leafValues>-0.38773 0.01143</leafValues></_>
<_><internalNodes>0 -1 187 5.152657e-02</internalNodes><leafValues>-0.40333 0.01306</leafValues></_>
<_><internalNodes>0 -1 409 5.586795e-02</internalNodes><leafValues>-0.01637 0.29087</leafValues></_>
<_><internalNodes>0 -1 264 1.127372e-03</internalNodes><leafValues>0.27239 -0.02021</leafValues></_>
<_><internalNodes>0 -1 403 -1.581774e-01</internalNodes><leafValues>-0.48568 0.00970</leafValues></_>
<_><internalNodes>0 -1 353 9.490604e-02</internalNodes><leafValues>-0.15445 0.03349</leafValues></_>
<_><internalNodes>0 -1 378 -1.439914e-02</internalNodes><leafValues>0.14281 -0.03144</leafValues></_>
<_><internalNodes>0 -1 142 -3.843970e-03</internalNodes><leafValues>0.05597 -0.07746</leafValues></_>
<_><internalNodes>0 -1 364 5.397786e-03</internalNodes><leafValues>-0.04004 0.12824</leafValues></_>
<_><internalNodes>0 -1 383 2.100388e-03</internalNodes><leafValues>0.02661 -0.15936</leafValues></_>
<_><internalNodes>0 -1 300 3.682827e-02</internalNodes><leafValues>0.02589 -0.16809</leafValues></_>
<_><internalNodes>0 -1 24 -9.595144e-02</internalNodes><leafValues>-0.39060 0.01036</leafValues></_>
<_><internalNodes>0 -1 88 5.504396e-01</internalNodes><leafValues>0.00615 -0.60430</leafValues></_>
<_><internalNodes>0 -1 415 3.608595e-02</internalNodes><leafValues>-0.03090 0.15099</leafValues></_>
<_><internalNodes>0 -1 192 8.273815e-03</internalNodes><leafValues>0.02697 -0.15478</leafValues></_>
<_><internalNodes>0 -1 270 -1.226945e-01</internalNodes><leafValues>0.32447 -0.01284</leafValues></_>
<_><internalNodes>0 -1 345 -2.811442e-01</internalNodes><leafValues>-0.47122 0.00919</leafValues></_>
<_><internalNodes>0 -1 204 2.166034e-03</internalNodes><leafValues>-0.05914 0.06802</leafValues></_>
<_><internalNodes>0 -1 86 -1.520754e-02</internalNodes><leafValues>-0.41566 0.01104</leafValues></_>
<_><internalNodes>0 -1 414 6.516892e-01</internalNodes><leafValues>0.00755 -0.43702</leafValues></_>
<_><internalNodes>0 -1 47 -6.376862e-03</internalNodes><leafValues>-0.31554 0.01369</leafValues></_>
<_><internalNodes>0 -1 391 -1.531285e-02</internalNodes><leafValues>0.25921 -0.01727</leafValues></_>
<_><internalNodes>0 -1 314 -1.332819e-03</internalNodes><leafValues>0.06297 -0.07732</leafValues></_>
<_><internalNodes>0 -1 4 2.117664e-01</internalNodes><leafValues>-0.03280 0.15515</leafValues></_>
<_><internalNodes>0 -1 186 -1.317631e-02</internalNodes><leafValues>-0.69847 0.00591</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.78669</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 2 1.445333e+00</internalNodes><leafValues>-0.29973 0.23711</leafValues></_>
<_><internalNodes>0 -1 395 1.823267e+00</internalNodes><leafValues>-0.05458 0.42255</leafValues></_>
<_><internalNodes>0 -1 297 -1.000825e-01</internalNodes><leafValues>0.24470 -0.03316</leafValues></_>
<_><internalNodes>0 -1 416 -3.127615e-05</internalNodes><leafValues>0.07886 -0.15073</leafValues></_>
<_><internalNodes>0 -1 87 2.773342e-02</internalNodes><leafValues>-0.18112 0.05980</leafValues></_>
<_><internalNodes>0 -1 100 1.070514e-01</internalNodes><leafValues>-0.06508 0.13423</leafValues></_>
<_><internalNodes>0 -1 357 -1.037437e-03</internalNodes><leafValues>0.04949 -0.15651</leafValues></_>
<_><internalNodes>0 -1 69 6.075839e-03</internalNodes><leafValues>-0.15162 0.05659</leafValues></_>
<_><internalNodes>0 -1 191 4.479267e-01</internalNodes><leafValues>-0.04683 0.17115</leafValues></_>
<_><internalNodes>0 -1 347 -2.512720e-01</internalNodes><leafValues>0.32651 -0.03003</leafValues></_>
<_><internalNodes>0 -1 93 2.201423e-02</internalNodes><leafValues>-0.04407 0.15526</leafValues></_>
<_><internalNodes>0 -1 313 1.150154e-01</internalNodes><leafValues>-0.02446 0.29138</leafValues></_>
<_><internalNodes>0 -1 398 -1.556087e-03</internalNodes><leafValues>0.14754 -0.06531</leafValues></_>
<_><internalNodes>0 -1 110 1.291428e+00</internalNodes><leafValues>0.01143 -0.54370</leafValues></_>
<_><internalNodes>0 -1 309 2.389567e-03</internalNodes><leafValues>0.02818 -0.20848</leafValues></_>
<_><internalNodes>0 -1 112 2.961561e-02</internalNodes><leafValues>-0.14485 0.04818</leafValues></_>
<_><internalNodes>0 -1 126 4.428999e-01</internalNodes><leafValues>0.01063 -0.51914</leafValues></_>
<_><internalNodes>0 -1 34 1.649809e-02</internalNodes><leafValues>0.01929 -0.28385</leafValues></_>
<_><internalNodes>0 -1 314 -4.641453e-04</internalNodes><leafValues>0.05314 -0.12544</leafValues></_>
<_><internalNodes>0 -1 188 1.412116e-02</internalNodes><leafValues>-0.01776 0.30641</leafValues></_>
<_><internalNodes>0 -1 213 2.930639e-03</internalNodes><leafValues>0.05020 -0.13245</leafValues></_>
<_><internalNodes>0 -1 233 5.143884e-02</internalNodes><leafValues>-0.33487 0.01883</leafValues></_>
<_><internalNodes>0 -1 64 -1.143502e-02</internalNodes><leafValues>-0.23430 0.02279</leafValues></_>
<_><internalNodes>0 -1 375 8.535867e-02</internalNodes><leafValues>0.01442 -0.37621</leafValues></_>
<_><internalNodes>0 -1 272 4.893573e-01</internalNodes><leafValues>-0.15598 0.04166</leafValues></_>
<_><internalNodes>0 -1 293 1.334901e-02</internalNodes><leafValues>0.12526 -0.05196</leafValues></_>
<_><internalNodes>0 -1 106 1.276406e-01</internalNodes><leafValues>-0.02787 0.22542</leafValues></_>
<_><internalNodes>0 -1 177 -2.215980e-03</internalNodes><leafValues>0.05094 -0.12265</leafValues></_>
<_><internalNodes>0 -1 160 1.685507e-02</internalNodes><leafValues>-0.04574 0.12424</leafValues></_>
<_><internalNodes>0 -1 285 -1.423121e-04</internalNodes><leafValues>0.09388 -0.08328</leafValues></_>
<_><internalNodes>0 -1 372 5.113956e-03</internalNodes><leafValues>-0.13222 0.04638</leafValues></_>
<_><internalNodes>0 -1 37 6.025357e-02</internalNodes><leafValues>-0.11440 0.05735</leafValues></_>
<_><internalNodes>0 -1 389 -1.249197e-01</internalNodes><leafValues>-0.06472 0.09011</leafValues></_>
<_><internalNodes>0 -1 354 3.786879e-01</internalNodes><leafValues>-0.07702 0.06897</leafValues></_>
<_><internalNodes>0 -1 260 1.009344e-01</internalNodes><leafValues>0.01667 -0.32203</leafValues></_>
<_><internalNodes>0 -1 379 -2.096058e-02</internalNodes><leafValues>-0.42058 0.01300</leafValues></_>
<_><internalNodes>0 -1 21 1.598936e-03</internalNodes><leafValues>-0.07133 0.08071</leafValues></_>
<_><internalNodes>0 -1 83 3.997116e-04</internalNodes><leafValues>0.04817 -0.11345</leafValues></_>
<_><internalNodes>0 -1 264 2.576658e-04</internalNodes><leafValues>0.28939 -0.02018</leafValues></_>
<_><internalNodes>0 -1 231 7.394086e-01</internalNodes><leafValues>-0.08994 0.06257</leafValues></_>
<_><internalNodes>0 -1 9 -4.264467e-03</internalNodes><leafValues>0.07087 -0.09024</leafValues></_>
<_><internalNodes>0 -1 394 -8.149269e-02</internalNodes><leafValues>0.23970 -0.01967</leafValues></_>
<_><internalNodes>0 -1 156 5.805689e-01</internalNodes><leafValues>0.00964 -0.65186</leafValues></_>
<_><internalNodes>0 -1 7 -2.154118e-01</internalNodes><leafValues>-0.21724 0.02682</leafValues></_>
<_><internalNodes>0 -1 190 -2.265337e-02</internalNodes><leafValues>0.25103 -0.01871</leafValues></_>
<_><internalNodes>0 -1 85 -1.638055e-01</internalNodes><leafValues>0.37325 -0.01304</leafValues></_>
<_><internalNodes>0 -1 151 1.757701e-03</internalNodes><leafValues>0.04083 -0.12861</leafValues></_>
<_><internalNodes>0 -1 86 -8.994756e-04</internalNodes><leafValues>0.06512 -0.08452</leafValues></_>
<_><internalNodes>0 -1 25 2.859915e-02</internalNodes><leafValues>0.22601 -0.02592</leafValues></_>
<_><internalNodes>0 -1 280 3.926329e-02</internalNodes><leafValues>0.04368 -0.11310</leafValues></_>
<_><internalNodes>0 -1 62 1.449780e-04</internalNodes><leafValues>0.03517 -0.14735</leafValues></_>
<_><internalNodes>0 -1 209 1.026039e-02</internalNodes><leafValues>0.02065 -0.23006</leafValues></_>
<_><internalNodes>0 -1 23 5.623474e-01</internalNodes><leafValues>-0.30477 0.01854</leafValues></_>
<_><internalNodes>0 -1 104 -4.106765e-03</internalNodes><leafValues>0.37542 -0.01250</leafValues></_>
<_><internalNodes>0 -1 62 5.487109e-06</internalNodes><leafValues>-0.05611 0.07793</leafValues></_>
<_><internalNodes>0 -1 48 7.583435e-04</internalNodes><leafValues>-0.10216 0.04688</leafValues></_>
<_><internalNodes>0 -1 299 1.968076e-03</internalNodes><leafValues>-0.10234 0.04008</leafValues></_>
<_><internalNodes>0 -1 390 -1.462579e-02</internalNodes><leafValues>-0.58316 0.00762</leafValues></_>
<_><internalNodes>0 -1 282 -1.109709e-03</internalNodes><leafValues>0.05709 -0.08622</leafValues></_>
<_><internalNodes>0 -1 91 6.008384e-02</internalNodes><leafValues>0.01159 -0.39623</leafValues></_>
<_><internalNodes>0 -1 219 3.853664e-01</internalNodes><leafValues>0.00920 -0.41878</leafValues></_>
<_><internalNodes>0 -1 333 1.353901e-02</internalNodes><leafValues>0.14444 -0.03379</leafValues></_>
<_><internalNodes>0 -1 411 -3.938987e-03</internalNodes><leafValues>-0.27465 0.01473</leafValues></_>
<_><internalNodes>0 -1 340 3.234556e-02</internalNodes><leafValues>0.01603 -0.28901</leafValues></_>
<_><internalNodes>0 -1 346 2.021270e-02</internalNodes><leafValues>0.00693 -0.57702</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.73474</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 43 1.349111e+00</internalNodes><leafValues>-0.18399 0.33729</leafValues></_>
<_><internalNodes>0 -1 138 1.974074e+00</internalNodes><leafValues>-0.02375 0.60453</leafValues></_>
<_><internalNodes>0 -1 29 4.255997e-04</internalNodes><leafValues>-0.23280 0.05790</leafValues></_>
<_><internalNodes>0 -1 114 -4.949644e-03</internalNodes><leafValues>0.05063 -0.21977</leafValues></_>
<_><internalNodes>0 -1 278 1.869757e-03</internalNodes><leafValues>-0.13829 0.06148</leafValues></_>
<_><internalNodes>0 -1 38 4.194984e-01</internalNodes><leafValues>-0.07107 0.11509</leafValues></_>
<_><internalNodes>0 -1 18 -1.069804e-02</internalNodes><leafValues>-0.27395 0.02960</leafValues></_>
<_><internalNodes>0 -1 56 2.034728e-01</internalNodes><leafValues>-0.02070 0.33902</leafValues></_>
<_><internalNodes>0 -1 304 -6.205086e-04</internalNodes><leafValues>0.06574 -0.12545</leafValues></_>
<_><internalNodes>0 -1 50 4.254145e-02</internalNodes><leafValues>-0.03392 0.20639</leafValues></_>
<_><internalNodes>0 -1 164 -4.034086e-01</internalNodes><leafValues>0.31559 -0.02434</leafValues></_>
<_><internalNodes>0 -1 317 2.398039e-03</internalNodes><leafValues>0.03199 -0.22372</leafValues></_>
<_><internalNodes>0 -1 273 4.189661e-01</internalNodes><leafValues>-0.05550 0.14174</leafValues></_>
<_><internalNodes>0 -1 97 6.086209e-01</internalNodes><leafValues>-0.04942 0.14788</leafValues></_>
<_><internalNodes>0 -1 373 1.633100e-01</internalNodes><leafValues>0.01690 -0.38593</leafValues></_>
<_><internalNodes>0 -1 378 2.203533e-02</internalNodes><leafValues>-0.03005 0.23332</leafValues></_>
<_><internalNodes>0 -1 328 -9.129196e-05</internalNodes><leafValues>-0.14829 0.04496</leafValues></_>
<_><internalNodes>0 -1 360 -4.335649e-02</internalNodes><leafValues>0.07016 -0.09548</leafValues></_>
<_><internalNodes>0 -1 394 -4.198239e-02</internalNodes><leafValues>0.16351 -0.04498</leafValues></_>
<_><internalNodes>0 -1 63 6.064325e-03</internalNodes><leafValues>-0.15531 0.03911</leafValues></_>
<_><internalNodes>0 -1 82 -9.234520e-02</internalNodes><leafValues>-0.29654 0.02384</leafValues></_>
<_><internalNodes>0 -1 67 -3.622388e-03</internalNodes><leafValues>-0.28344 0.02842</leafValues></_>
<_><internalNodes>0 -1 248 2.334541e-01</internalNodes><leafValues>-0.04321 0.15333</leafValues></_>
<_><internalNodes>0 -1 272 4.980824e-01</internalNodes><leafValues>-0.14393 0.03813</leafValues></_>
<_><internalNodes>0 -1 177 -1.853423e-03</internalNodes><leafValues>0.04778 -0.13232</leafValues></_>
<_><internalNodes>0 -1 142 -2.334134e-02</internalNodes><leafValues>-0.41293 0.01505</leafValues></_>
<_><internalNodes>0 -1 34 2.322958e-02</internalNodes><leafValues>0.01411 -0.51534</leafValues></_>
<_><internalNodes>0 -1 239 5.632042e-04</internalNodes><leafValues>0.03779 -0.14767</leafValues></_>
<_><internalNodes>0 -1 193 2.472882e-01</internalNodes><leafValues>-0.04065 0.11636</leafValues></_>
<_><internalNodes>0 -1 295 1.966235e-01</internalNodes><leafValues>0.00926 -0.57039</leafValues></_>
<_><internalNodes>0 -1 73 3.606148e-02</internalNodes><leafValues>0.01166 -0.32792</leafValues></_>
<_><internalNodes>0 -1 86 -6.178524e-04</internalNodes><leafValues>0.06333 -0.09178</leafValues></_>
<_><internalNodes>0 -1 68 1.044126e-02</internalNodes><leafValues>0.02882 -0.18494</leafValues></_>
<_><internalNodes>0 -1 123 -1.364874e-03</internalNodes><leafValues>0.21023 -0.02193</leafValues></_>
<_><internalNodes>0 -1 323 2.857798e-03</internalNodes><leafValues>-0.06968 0.09257</leafValues></_>
<_><internalNodes>0 -1 242 1.244674e-01</internalNodes><leafValues>0.01367 -0.32463</leafValues></_>
<_><internalNodes>0 -1 181 -3.938333e-02</internalNodes><leafValues>-0.46736 0.01110</leafValues></_>
<_><internalNodes>0 -1 128 2.477239e-01</internalNodes><leafValues>-0.08521 0.04997</leafValues></_>
<_><internalNodes>0 -1 141 -5.678169e-04</internalNodes><leafValues>0.17651 -0.03935</leafValues></_>
<_><internalNodes>0 -1 157 6.797081e-04</internalNodes><leafValues>0.05081 -0.09668</leafValues></_>
<_><internalNodes>0 -1 152 9.897432e-01</internalNodes><leafValues>0.01253 -0.34761</leafValues></_>
<_><internalNodes>0 -1 263 1.501269e-02</internalNodes><leafValues>0.03643 -0.12023</leafValues></_>
<_><internalNodes>0 -1 330 1.234930e-02</internalNodes><leafValues>0.03849 -0.10862</leafValues></_>
<_><internalNodes>0 -1 10 -3.751082e-04</internalNodes><leafValues>0.04531 -0.09643</leafValues></_>
<_><internalNodes>0 -1 12 -8.705532e-02</internalNodes><leafValues>-0.12751 0.03745</leafValues></_>
<_><internalNodes>0 -1 80 1.920152e-01</internalNodes><leafValues>-0.06532 0.10859</leafValues></_>
<_><internalNodes>0 -1 201 -9.519965e-04</internalNodes><leafValues>0.15641 -0.03023</leafValues></_>
<_><internalNodes>0 -1 173 5.512370e-03</internalNodes><leafValues>-0.07505 0.05716</leafValues></_>
<_><internalNodes>0 -1 393 1.829180e-01</internalNodes><leafValues>0.01138 -0.43689</leafValues></_>
<_><internalNodes>0 -1 95 -1.939786e-02</internalNodes><leafValues>-0.44578 0.00980</leafValues></_>
<_><internalNodes>0 -1 252 -1.362406e-02</internalNodes><leafValues>-0.75476 0.00526</leafValues></_>
<_><internalNodes>0 -1 222 9.112814e-02</internalNodes><leafValues>0.01119 -0.35584</leafValues></_>
<_><internalNodes>0 -1 298 -8.092739e-03</internalNodes><leafValues>-0.19132 0.02202</leafValues></_>
<_><internalNodes>0 -1 266 8.700752e-03</internalNodes><leafValues>-0.13582 0.03317</leafValues></_>
<_><internalNodes>0 -1 179 1.887685e-01</internalNodes><leafValues>-0.01332 0.32412</leafValues></_>
<_><internalNodes>0 -1 406 2.075722e-02</internalNodes><leafValues>-0.08622 0.04630</leafValues></_>
<_><internalNodes>0 -1 377 -5.432622e-03</internalNodes><leafValues>-0.24882 0.02016</leafValues></_>
<_><internalNodes>0 -1 301 -2.544941e-03</internalNodes><leafValues>-0.22982 0.01866</leafValues></_>
<_><internalNodes>0 -1 93 4.806733e-02</internalNodes><leafValues>-0.01989 0.23420</leafValues></_>
<_><internalNodes>0 -1 157 4.450391e-02</internalNodes><leafValues>-0.01078 0.43221</leafValues></_>
<_><internalNodes>0 -1 38 7.763087e-01</internalNodes><leafValues>0.00924 -0.51483</leafValues></_>
<_><internalNodes>0 -1 215 2.507531e-01</internalNodes><leafValues>-0.03285 0.14721</leafValues></_>
<_><internalNodes>0 -1 384 2.553394e-01</internalNodes><leafValues>-0.04394 0.11936</leafValues></_>
<_><internalNodes>0 -1 400 -4.195595e-02</internalNodes><leafValues>-0.21540 0.01954</leafValues></_>
<_><internalNodes>0 -1 223 -2.819598e-02</internalNodes><leafValues>0.07966 -0.06204</leafValues></_>
<_><internalNodes>0 -1 154 -1.151410e-02</internalNodes><leafValues>0.03524 -0.12181</leafValues></_>
<_><internalNodes>0 -1 140 2.817291e-02</internalNodes><leafValues>-0.09414 0.06197</leafValues></_>
<_><internalNodes>0 -1 136 2.212059e-01</internalNodes><leafValues>-0.01923 0.25678</leafValues></_>
<_><internalNodes>0 -1 43 1.349111e+00</internalNodes><leafValues>0.04772 -0.10169</leafValues></_>
<_><internalNodes>0 -1 144 -2.824364e-01</internalNodes><leafValues>0.48222 -0.00839</leafValues></_>
</weakClassifiers></_>
<_><stageThreshold>-0.78586</stageThreshold><weakClassifiers>
<_><internalNodes>0 -1 55 1.680368e+00</internalNodes><leafValues>-0.15581 0.45041</leafValues></_>
<_><internalNodes>0 -1 168 3.429390e-01</internalNodes><leafValues>-0.05824 0.23117</leafValues></_>
<_><internalNodes>0 -1 271 1.176254e+00</internalNodes><leafValues>-0.15587 0.08315</leafValues></_>
<_><internalNodes>0 -1 164 -4.096505e-01</internalNodes><leafValues>0.35417 -0.02695</leafValues></_>
<_><internalNodes>0 -1 205 -2.285693e-04</internalNodes><leafValues>0.06059 -0.15987</leafValues></_>
<_><internalNodes>0 -1 54 3.996403e-03</internalNodes><leafValues>-0.14048 0.05720</leafValues></_>
<_><internalNodes>0 -1 356 -2.424576e-03</internalNodes><leafValues>0.24645 -0.03412</leafValues></_>
<_><internalNodes>0 -1 3 2.733486e-02</internalNodes><leafValues>-0.04015 0.18254</leafValues></_>
<_><internalNodes>0 -1 178 1.605942e-01</internalNodes><leafValues>0.02248 -0.35080</leafValues></_>
<_><internalNodes>0 -1 81 2.805843e-03</internalNodes><leafValues>-0.15641 0.06206</leafValues></_>
<_><internalNodes>0 -1 90 4.569153e-02</internalNodes><leafValues>-0.01772 0.46929</leafValues></_>
<_><internalNodes>0 -1 131 7.941552e-04</internalNodes><leafValues>0.02791 -0.26001</leafValues></_>
<_><internalNodes>0 -1 159 3.560595e-03</internalNodes><leafValues>-0.08844 0.07267</leafValues></_>
<_><internalNodes>0 -1 58 2.551967e-01</internalNodes><leafValues>-0.07637 0.09405</leafValues></_>
<_><internalNodes>0 -1 175 -2.921902e-03</internalNodes><leafValues>0.06345 -0.09322</leafValues></_>
<_><internalNodes>0 -1 326 2.746383e-01</internalNodes><leafValues>-0.04167 0.13260</leafValues></_>
<_><internalNodes>0 -1 34 -7.979746e-05</internalNodes><leafValues>-0.12588 0.05797</leafValues></_>
<_><internalNodes>0 -1 34 2.187330e-02</internalNodes><leafValues>0.01521 -0.46355</leafValues></_>
<_><internalNodes>0 -1 240 7.841678e-01</internalNodes><leafValues>-0.08831 0.05922</leafValues></_>
<_><internalNodes>0 -1 209 9.841566e-03</internalNodes><leafValues>0.02429 -0.23305</leafValues></_>
<_><internalNodes>0 -1 287 2.437322e-02</internalNodes><leafValues>-0.06279 0.10378</leafValues></_>
<_><internalNodes>0 -1 115 5.937287e-01</internalNodes><leafValues>0.00842 -0.65370</leafValues></_>
<_><internalNodes>0 -1 228 -7.557906e-04</internalNodes><leafValues>0.16785 -0.02947</leafValues></_>
<_><internalNodes>0 -1 364 7.770500e-03</internalNodes><leafValues>-0.03318 0.18227</leafValues></_>
<_><internalNodes>0 -1 283 2.064185e+00</internalNodes><leafValues>-0.01012 0.50723</leafValues></_>
<_><internalNodes>0 -1 335 -1.234531e-03</internalNodes><leafValues>0.16374 -0.04681</leafValues></_>
<_><internalNodes>0 -1 32 8.821951e-01</internalNodes><leafValues>0.02183 -0.26479</leafValues></_>
<_><internalNodes>0 -1 122 5.164379e-02</internalNodes><leafValues>-0.09898 0.05495</leafValues></_>
<_><internalNodes>0 -1 150 2.359397e-03</internalNodes><leafValues>0.05920 -0.09536</leafValues></_>
<_><internalNodes>0 -1 304 -9.595393e-04</internalNodes><leafValues>0.06048 -0.10800</leafValues></_>
<_><internalNodes>0 -1 155 1.546778e-03</internalNodes><leafValues>0.03396 -0.16974</leafValues></_>
<_><internalNodes>0 -1 185 6.716773e-03</internalNodes><leafValues>0.43737 -0.01371</leafValues></_>
<_><internalNodes>0 -1 71 -1.855752e-04</internalNodes><leafValues>0.05764 -0.09258</leafValues></_>
<_><internalNodes>0 -1 44 1.928774e-03</internalNodes><leafValues>0.03616 -0.15744</leafValues></_>
<_><internalNodes>0 -1 37 3.675123e-01</internalNodes><leafValues>0.00979 -0.53850</leafValues></_>
<_><internalNodes>0 -1 243 1.179836e-02</internalNodes><leafValues>0.02729 -0.15761</leafValues></_>
<_><internalNodes>0 -1 107 2.001922e-02</internalNodes><leafValues>-0.23356 0.02291</leafValues></_>
<_><internalNodes>0 -1 344 2.922365e-03</internalNodes><leafValues>0.18881 -0.03737</leafValues></_>
<_><internalNodes>0 -1 13 6.336870e-03</internalNodes><leafValues>0.01481 -0.40194</leafValues></_>
<_><internalNodes>0 -1 30 -5.281101e-01</internalNodes><leafValues>-0.35729 0.01381</leafValues></_>
<_><internalNodes>0 -1 79 2.676744e-03</internalNodes><leafValues>-0.08899 0.06448</leafValues></_>
<_><internalNodes>0 -1 268 -2.466207e-02</internalNodes><leafValues>0.04150 -0.13660</leafValues></_>
<_><internalNodes>0 -1 281 -7.487085e-02</internalNodes><leafValues>-0.53842 0.00965</leafValues></_>
<_><internalNodes>0 -1 258 4.497517e-02</internalNodes><leafValues>-0.37989 0.01220</leafValues></_>
<_><internalNodes>0 -1 358 -5.272131e-03</internalNodes><leafValues>-0.09300 0.04652</leafValues></_>
<_><internalNodes>0 -1 137 6.179849e-04</internalNodes><leafValues>0.01904 -0.25672</leafValues></_>
<_><internalNodes>0 -1 327 1.961938e-02</internalNodes><leafValues>-0.03647 0.14185</leafValues></_>
<_><internalNodes>0 -1 225 -7.478145e-02</internalNodes><leafValues>-0.20018 0.02131</leafValues></_>
<_><internalNodes>0 -1 291 1.005123e-01</internalNodes><leafValues>-0.00781 0.51962</leafValues></_>
<_><internalNodes>0 -1 263 1.779311e-02</internalNodes><leafValues>0.03475 -0.14192</leafValues></_>
<_><internalNodes>0 -1 41 -9.572908e-03</internalNodes><leafValues>0.04088 -0.11345</leafValues></_>
<_><internalNodes>0 -1 111 -2.171859e-03</internalNodes><leafValues>0.06627 -0.07169</leafValues></_>
<_><internalNodes>0 -1 172 4.488293e-01</internalNodes><leafValues>-0.02098 0.26081</leafValues></_>
<_><internalNodes>0 -1 52 -1.018979e-03</internalNodes><leafValues>0.06737 -0.07840</leafValues></_>
<_><internalNodes>0 -1 76 -1.952907e-01</internalNodes><leafValues>-0.16446 0.03713</leafValues></_>
<_><internalNodes>0 -1 288 -2.234187e-01</internalNodes><leafValues>0.36452 -0.01316</leafValues></_>
<_><internalNodes>0 -1 361 -7.262839e-02</internalNodes><leafValues>0.29648 -0.01629</leafValues></_>
<_><internalNodes>0 -1 334 -1.764193e-01</internalNodes><leafValues>0.48072 -0.01090</leafValues></_>
<_><internalNodes>0 -1 335 1.663034e-03</internalNodes><leafValues>-0.03147 0.17112</leafValues></_>
<_><internalNodes>0 -1 42 2.494648e-02</internalNodes><leafValues>-0.04934 0.07731</leafValues></_>
<_><internalNodes>0 -1 380 1.175472e-01</internalNodes><leafValues>0.03048 -0.18284</leafValues></_>
<_><internalNodes>0 -1 413 5.027842e-01</internalNodes><leafValues>0.00946 -0.47567</leafValues></_>
<_><internalNodes>0 -1 385 1.337591e-03</internalNodes><leafValues>0.07355 -0.05553</leafValues></_>
<_><internalNodes>0 -1 251 -3.862454e-03</internalNodes><leafValues>-0.55494 0.00851</leafValues></_>
<_><internalNodes>0 -1 57 2.481382e-05</internalNodes><leafValues>-0.07358 0.05762</leafValues></_>
<_><internalNodes>0 -1 341 4.395738e-04</internalNodes><leafValues>-0.09139 0.04082</leafValues></_>
<_><internalNodes>0 -1 194 4.541692e-04</internalNodes><leafValues>-0.11844 0.03869</leafValues></_>
<_><internalNodes>0 -1 370 1.381281e-01</internalNodes><leafValues>-0.14997 0.02928</leafValues></_>
<_><internalNodes>0 -1 255 -6.034711e-03</internalNodes><leafValues>-0.39459 0.00947</leafValues></_>
<_><internalNodes>0 -1 145 -6.526243e-07</internalNodes><leafValues>0.05909 -0.06749</leafValues></_>
<_><internalNodes>0 -1 84 1.459135e-05</internalNodes><leafValues>-0.08218 0.05205</leafValues></_>
<_><internalNodes>0 -1 407 -6.178673e-05</internalNodes><leafValues>0.04864 -0.08234</leafValues></_>
<_><internalNodes>0 -1 331 3.523951e-01</internalNodes><leafValues>-0.01225 0.32102</leafValues></_>
<_><internalNodes>0 -1 182 3.372650e-03</internalNodes><leafValues>-0.03149 0.12390</leafValues></_>
<_><internalNodes>0 -1 365 3.616797e-02</internalNodes><leafValues>-0.01112 0.38511</leafValues></_>
</weakClassifiers></_>
</stages><features>
<_><rects><_>0 2 3 21 -1.</_><_>1 2 1 21 3.</_></rects></_>
<_><rects><_>0 10 24 3 -1.</_><_>8 11 8 1 9.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>4 9 18 6 -1.</_><_>4 9 9 3 2.</_><_>13 12 9 3 2.</_></rects></_>
<_><rects><_>6 10 12 12 -1.</_><_>10 14 4 4 9.</_></rects></_>
<_><rects><_>0 8 6 15 -1.</_><_>2 8 2 15 3.</_></rects></_>
<_><rects><_>3 6 8 2 -1.</_><_>7 6 4 2 2.</_></rects></_>
<_><rects><_>8 0 16 22 -1.</_><_>8 0 8 11 2.</_><_>16 11 8 11 2.</_></rects></_>
<_><rects><_>6 9 13 12 -1.</_><_>6 15 13 6 2.</_></rects></_>
<_><rects><_>18 0 6 7 -1.</_><_>21 0 3 7 2.</_></rects></_>
<_><rects><_>19 0 2 14 -1.</_><_>19 0 1 7 2.</_><_>20 7 1 7 2.</_></rects></_>
<_><rects><_>21 0 3 22 -1.</_><_>22 0 1 22 3.</_></rects></_>
<_><rects><_>7 7 11 12 -1.</_><_>7 13 11 6 2.</_></rects></_>
<_><rects><_>5 14 12 3 -1.</_><_>5 15 12 1 3.</_></rects></_>
<_><rects><_>9 8 6 9 -1.</_><_>11 11 2 3 9.</_></rects></_>
<_><rects><_>2 0 22 6 -1.</_><_>2 3 22 3 2.</_></rects></_>
<_><rects><_>5 10 11 12 -1.</_><_>5 16 11 6 2.</_></rects></_>
<_><rects><_>4 6 2 8 -1.</_><_>5 6 1 8 2.</_></rects></_>
<_><rects><_>0 8 23 4 -1.</_><_>0 10 23 2 2.</_></rects></_>
<_><rects><_>3 11 20 4 -1.</_><_>3 11 10 2 2.</_><_>13 13 10 2 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>0 19 4 4 -1.</_><_>2 19 2 4 2.</_></rects></_>
<_><rects><_>3 1 21 8 -1.</_><_>3 5 21 4 2.</_></rects></_>
<_><rects><_>3 2 18 21 -1.</_><_>9 9 6 7 9.</_></rects></_>
<_><rects><_>1 9 8 14 -1.</_><_>1 9 4 7 2.</_><_>5 16 4 7 2.</_></rects></_>
<_><rects><_>9 5 9 15 -1.</_><_>9 10 9 5 3.</_></rects></_>
<_><rects><_>0 6 24 15 -1.</_><_>8 11 8 5 9.</_></rects></_>
<_><rects><_>7 10 11 14 -1.</_><_>7 17 11 7 2.</_></rects></_>
<_><rects><_>12 5 7 15 -1.</_><_>12 10 7 5 3.</_></rects></_>
<_><rects><_>1 1 21 4 -1.</_><_>1 3 21 2 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>0 0 12 12 2.</_><_>12 12 12 12 2.</_></rects></_>
<_><rects><_>12 4 12 20 -1.</_><_>12 4 6 10 2.</_><_>18 14 6 10 2.</_></rects></_>
<_><rects><_>2 5 21 15 -1.</_><_>9 10 7 5 9.</_></rects></_>
<_><rects><_>0 1 24 21 -1.</_><_>8 8 8 7 9.</_></rects></_>
<_><rects><_>0 0 24 2 -1.</_><_>0 1 24 1 2.</_></rects></_>
<_><rects><_>9 0 4 24 -1.</_><_>9 8 4 8 3.</_></rects></_>
<_><rects><_>8 0 12 12 -1.</_><_>12 4 4 4 9.</_></rects></_>
<_><rects><_>17 0 7 24 -1.</_><_>17 8 7 8 3.</_></rects></_>
<_><rects><_>8 1 15 18 -1.</_><_>13 7 5 6 9.</_></rects></_>
<_><rects><_>10 8 6 15 -1.</_><_>12 13 2 5 9.</_></rects></_>
<_><rects><_>2 0 16 2 -1.</_><_>2 1 16 1 2.</_></rects></_>
<_><rects><_>0 17 14 4 -1.</_><_>0 19 14 2 2.</_></rects></_>
<_><rects><_>5 4 15 3 -1.</_><_>10 5 5 1 9.</_></rects></_>
<_><rects><_>1 0 21 24 -1.</_><_>8 8 7 8 9.</_></rects></_>
<_><rects><_>1 2 4 4 -1.</_><_>1 2 2 2 2.</_><_>3 4 2 2 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>21 18 3 4 -1.</_><_>21 20 3 2 2.</_></rects></_>
<_><rects><_>21 9 1 9 -1.</_><_>21 12 1 3 3.</_></rects></_>
<_><rects><_>0 0 2 24 -1.</_><_>1 0 1 24 2.</_></rects></_>
<_><rects><_>10 4 4 16 -1.</_><_>10 4 2 8 2.</_><_>12 12 2 8 2.</_></rects></_>
<_><rects><_>8 2 6 22 -1.</_><_>8 2 3 11 2.</_><_>11 13 3 11 2.</_></rects></_>
<_><rects><_>1 10 12 9 -1.</_><_>5 13 4 3 9.</_></rects></_>
<_><rects><_>4 22 6 2 -1.</_><_>4 23 6 1 2.</_></rects></_>
<_><rects><_>1 12 6 2 -1.</_><_>4 12 3 2 2.</_></rects></_>
<_><rects><_>1 4 20 2 -1.</_><_>1 5 20 1 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>6 13 12 9 -1.</_><_>10 16 4 3 9.</_></rects></_>
<_><rects><_>0 4 1 2 -1.</_><_>0 5 1 1 2.</_></rects></_>
<_><rects><_>5 6 12 15 -1.</_><_>9 11 4 5 9.</_></rects></_>
<_><rects><_>2 0 21 24 -1.</_><_>9 8 7 8 9.</_></rects></_>
<_><rects><_>0 9 6 12 -1.</_><_>2 9 2 12 3.</_></rects></_>
<_><rects><_>0 3 24 18 -1.</_><_>8 9 8 6 9.</_></rects></_>
<_><rects><_>22 13 2 2 -1.</_><_>22 13 1 1 2.</_><_>23 14 1 1 2.</_></rects></_>
<_><rects><_>2 2 4 21 -1.</_><_>4 2 2 21 2.</_></rects></_>
<_><rects><_>2 8 6 5 -1.</_><_>4 8 2 5 3.</_></rects></_>
<_><rects><_>6 9 10 9 -1.</_><_>6 12 10 3 3.</_></rects></_>
<_><rects><_>3 23 21 1 -1.</_><_>10 23 7 1 3.</_></rects></_>
<_><rects><_>1 7 3 11 -1.</_><_>2 7 1 11 3.</_></rects></_>
<_><rects><_>0 15 3 9 -1.</_><_>0 18 3 3 3.</_></rects></_>
<_><rects><_>1 0 4 19 -1.</_><_>3 0 2 19 2.</_></rects></_>
<_><rects><_>17 11 7 12 -1.</_><_>17 15 7 4 3.</_></rects></_>
<_><rects><_>7 18 5 6 -1.</_><_>7 20 5 2 3.</_></rects></_>
<_><rects><_>19 16 5 3 -1.</_><_>19 17 5 1 3.</_></rects></_>
<_><rects><_>23 1 1 20 -1.</_><_>23 11 1 10 2.</_></rects></_>
<_><rects><_>2 7 10 16 -1.</_><_>2 7 5 8 2.</_><_>7 15 5 8 2.</_></rects></_>
<_><rects><_>8 6 12 3 -1.</_><_>12 6 4 3 3.</_></rects></_>
<_><rects><_>8 14 16 9 -1.</_><_>16 14 8 9 2.</_></rects></_>
<_><rects><_>3 21 21 3 -1.</_><_>10 22 7 1 9.</_></rects></_>
<_><rects><_>8 12 14 1 -1.</_><_>15 12 7 1 2.</_></rects></_>
<_><rects><_>1 3 2 12 -1.</_><_>1 9 2 6 2.</_></rects></_>
<_><rects><_>6 5 12 12 -1.</_><_>10 9 4 4 9.</_></rects></_>
<_><rects><_>2 13 4 6 -1.</_><_>4 13 2 6 2.</_></rects></_>
<_><rects><_>9 18 12 6 -1.</_><_>15 18 6 6 2.</_></rects></_>
<_><rects><_>21 10 3 13 -1.</_><_>22 10 1 13 3.</_></rects></_>
<_><rects><_>14 9 1 3 -1.</_><_>14 10 1 1 3.</_></rects></_>
<_><rects><_>2 9 21 15 -1.</_><_>9 14 7 5 9.</_></rects></_>
<_><rects><_>1 20 3 4 -1.</_><_>1 22 3 2 2.</_></rects></_>
<_><rects><_>1 1 12 8 -1.</_><_>1 5 12 4 2.</_></rects></_>
<_><rects><_>5 3 12 15 -1.</_><_>9 8 4 5 9.</_></rects></_>
<_><rects><_>8 0 9 24 -1.</_><_>11 8 3 8 9.</_></rects></_>
<_><rects><_>9 9 6 9 -1.</_><_>11 9 2 9 3.</_></rects></_>
<_><rects><_>22 5 2 18 -1.</_><_>22 11 2 6 3.</_></rects></_>
<_><rects><_>17 0 5 24 -1.</_><_>17 12 5 12 2.</_></rects></_>
<_><rects><_>7 7 12 8 -1.</_><_>7 7 6 4 2.</_><_>13 11 6 4 2.</_></rects></_>
<_><rects><_>6 0 17 6 -1.</_><_>6 3 17 3 2.</_></rects></_>
<_><rects><_>6 22 15 1 -1.</_><_>11 22 5 1 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>1 0 21 15 -1.</_><_>8 5 7 5 9.</_></rects></_>
<_><rects><_>1 2 3 21 -1.</_><_>2 9 1 7 9.</_></rects></_>
<_><rects><_>7 7 8 14 -1.</_><_>7 7 4 7 2.</_><_>11 14 4 7 2.</_></rects></_>
<_><rects><_>9 7 6 15 -1.</_><_>11 12 2 5 9.</_></rects></_>
<_><rects><_>1 6 4 12 -1.</_><_>3 6 2 12 2.</_></rects></_>
<_><rects><_>5 0 17 16 -1.</_><_>5 8 17 8 2.</_></rects></_>
<_><rects><_>1 2 18 18 -1.</_><_>7 8 6 6 9.</_></rects></_>
<_><rects><_>2 8 8 1 -1.</_><_>6 8 4 1 2.</_></rects></_>
<_><rects><_>6 0 12 24 -1.</_><_>10 8 4 8 9.</_></rects></_>
<_><rects><_>6 0 9 12 -1.</_><_>9 4 3 4 9.</_></rects></_>
<_><rects><_>1 7 14 7 -1.</_><_>8 7 7 7 2.</_></rects></_>
<_><rects><_>4 6 16 12 -1.</_><_>4 6 8 6 2.</_><_>12 12 8 6 2.</_></rects></_>
<_><rects><_>7 21 3 3 -1.</_><_>8 21 1 3 3.</_></rects></_>
<_><rects><_>3 0 18 21 -1.</_><_>9 7 6 7 9.</_></rects></_>
<_><rects><_>19 3 2 9 -1.</_><_>20 3 1 9 2.</_></rects></_>
<_><rects><_>5 2 19 6 -1.</_><_>5 5 19 3 2.</_></rects></_>
<_><rects><_>0 2 21 18 -1.</_><_>7 8 7 6 9.</_></rects></_>
<_><rects><_>0 19 17 4 -1.</_><_>0 21 17 2 2.</_></rects></_>
<_><rects><_>2 7 21 9 -1.</_><_>9 10 7 3 9.</_></rects></_>
<_><rects><_>2 18 1 2 -1.</_><_>2 19 1 1 2.</_></rects></_>
<_><rects><_>0 2 24 20 -1.</_><_>0 2 12 10 2.</_><_>12 12 12 10 2.</_></rects></_>
<_><rects><_>8 20 16 4 -1.</_><_>16 20 8 4 2.</_></rects></_>
<_><rects><_>0 2 24 6 -1.</_><_>0 5 24 3 2.</_></rects></_>
<_><rects><_>18 5 2 5 -1.</_><_>19 5 1 5 2.</_></rects></_>
<_><rects><_>2 0 11 8 -1.</_><_>2 4 11 4 2.</_></rects></_>
<_><rects><_>0 5 8 14 -1.</_><_>4 5 4 14 2.</_></rects></_>
<_><rects><_>6 10 9 1 -1.</_><_>9 10 3 1 3.</_></rects></_>
<_><rects><_>0 9 24 6 -1.</_><_>8 11 8 2 9.</_></rects></_>
<_><rects><_>9 23 12 1 -1.</_><_>13 23 4 1 3.</_></rects></_>
<_><rects><_>1 0 8 24 -1.</_><_>1 8 8 8 3.</_></rects></_>
<_><rects><_>5 11 12 12 -1.</_><_>9 15 4 4 9.</_></rects></_>
<_><rects><_>3 9 21 9 -1.</_><_>10 12 7 3 9.</_></rects></_>
<_><rects><_>4 8 19 14 -1.</_><_>4 15 19 7 2.</_></rects></_>
<_><rects><_>3 22 21 2 -1.</_><_>10 22 7 2 3.</_></rects></_>
<_><rects><_>0 16 2 3 -1.</_><_>0 17 2 1 3.</_></rects></_>
<_><rects><_>2 7 4 14 -1.</_><_>4 7 2 14 2.</_></rects></_>
<_><rects><_>8 0 9 21 -1.</_><_>11 7 3 7 9.</_></rects></_>
<_><rects><_>22 1 1 20 -1.</_><_>22 11 1 10 2.</_></rects></_>
<_><rects><_>0 11 20 1 -1.</_><_>10 11 10 1 2.</_></rects></_>
<_><rects><_>5 4 12 15 -1.</_><_>9 4 4 15 3.</_></rects></_>
<_><rects><_>9 2 3 1 -1.</_><_>10 2 1 1 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>1 3 15 9 -1.</_><_>6 6 5 3 9.</_></rects></_>
<_><rects><_>18 3 6 21 -1.</_><_>20 10 2 7 9.</_></rects></_>
<_><rects><_>11 11 6 5 -1.</_><_>13 11 2 5 3.</_></rects></_>
<_><rects><_>0 21 24 2 -1.</_><_>0 22 24 1 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>2 11 14 10 -1.</_><_>2 16 14 5 2.</_></rects></_>
<_><rects><_>8 18 8 3 -1.</_><_>8 19 8 1 3.</_></rects></_>
<_><rects><_>6 2 12 18 -1.</_><_>10 2 4 18 3.</_></rects></_>
<_><rects><_>0 4 24 18 -1.</_><_>8 10 8 6 9.</_></rects></_>
<_><rects><_>21 19 2 4 -1.</_><_>21 19 1 2 2.</_><_>22 21 1 2 2.</_></rects></_>
<_><rects><_>0 20 23 2 -1.</_><_>0 21 23 1 2.</_></rects></_>
<_><rects><_>16 2 6 6 -1.</_><_>18 4 2 2 9.</_></rects></_>
<_><rects><_>0 20 12 4 -1.</_><_>0 20 6 2 2.</_><_>6 22 6 2 2.</_></rects></_>
<_><rects><_>3 3 18 18 -1.</_><_>9 9 6 6 9.</_></rects></_>
<_><rects><_>1 0 5 24 -1.</_><_>1 8 5 8 3.</_></rects></_>
<_><rects><_>18 5 6 19 -1.</_><_>21 5 3 19 2.</_></rects></_>
<_><rects><_>21 0 3 24 -1.</_><_>22 0 1 24 3.</_></rects></_>
<_><rects><_>3 6 21 9 -1.</_><_>10 9 7 3 9.</_></rects></_>
<_><rects><_>1 7 6 14 -1.</_><_>1 7 3 7 2.</_><_>4 14 3 7 2.</_></rects></_>
<_><rects><_>20 0 3 24 -1.</_><_>21 8 1 8 9.</_></rects></_>
<_><rects><_>18 4 4 20 -1.</_><_>18 4 2 10 2.</_><_>20 14 2 10 2.</_></rects></_>
<_><rects><_>8 10 9 3 -1.</_><_>11 11 3 1 9.</_></rects></_>
<_><rects><_>2 3 21 18 -1.</_><_>9 9 7 6 9.</_></rects></_>
<_><rects><_>8 2 11 18 -1.</_><_>8 11 11 9 2.</_></rects></_>
<_><rects><_>10 0 3 24 -1.</_><_>11 8 1 8 9.</_></rects></_>
<_><rects><_>7 8 12 16 -1.</_><_>7 16 12 8 2.</_></rects></_>
<_><rects><_>19 0 5 24 -1.</_><_>19 8 5 8 3.</_></rects></_>
<_><rects><_>0 9 6 6 -1.</_><_>3 9 3 6 2.</_></rects></_>
<_><rects><_>9 20 14 4 -1.</_><_>9 22 14 2 2.</_></rects></_>
<_><rects><_>4 11 18 12 -1.</_><_>10 15 6 4 9.</_></rects></_>
<_><rects><_>0 2 24 21 -1.</_><_>8 9 8 7 9.</_></rects></_>
<_><rects><_>3 3 18 8 -1.</_><_>9 3 6 8 3.</_></rects></_>
<_><rects><_>6 1 15 15 -1.</_><_>11 6 5 5 9.</_></rects></_>
<_><rects><_>3 5 18 14 -1.</_><_>9 5 6 14 3.</_></rects></_>
<_><rects><_>0 2 6 6 -1.</_><_>3 2 3 6 2.</_></rects></_>
<_><rects><_>8 6 9 6 -1.</_><_>11 8 3 2 9.</_></rects></_>
<_><rects><_>2 20 12 2 -1.</_><_>2 21 12 1 2.</_></rects></_>
<_><rects><_>0 1 21 14 -1.</_><_>7 1 7 14 3.</_></rects></_>
<_><rects><_>15 19 9 4 -1.</_><_>15 21 9 2 2.</_></rects></_>
<_><rects><_>0 1 6 18 -1.</_><_>0 7 6 6 3.</_></rects></_>
<_><rects><_>2 4 12 19 -1.</_><_>6 4 4 19 3.</_></rects></_>
<_><rects><_>3 7 18 12 -1.</_><_>9 11 6 4 9.</_></rects></_>
<_><rects><_>4 5 14 6 -1.</_><_>4 7 14 2 3.</_></rects></_>
<_><rects><_>6 11 6 6 -1.</_><_>6 11 3 3 2.</_><_>9 14 3 3 2.</_></rects></_>
<_><rects><_>18 6 2 18 -1.</_><_>18 6 1 9 2.</_><_>19 15 1 9 2.</_></rects></_>
<_><rects><_>0 1 24 22 -1.</_><_>0 12 24 11 2.</_></rects></_>
<_><rects><_>1 5 21 9 -1.</_><_>8 5 7 9 3.</_></rects></_>
<_><rects><_>0 14 16 2 -1.</_><_>0 14 8 1 2.</_><_>8 15 8 1 2.</_></rects></_>
<_><rects><_>0 11 24 4 -1.</_><_>8 11 8 4 3.</_></rects></_>
<_><rects><_>12 14 6 6 -1.</_><_>15 14 3 6 2.</_></rects></_>
<_><rects><_>1 18 22 6 -1.</_><_>1 21 22 3 2.</_></rects></_>
<_><rects><_>2 1 18 13 -1.</_><_>8 1 6 13 3.</_></rects></_>
<_><rects><_>3 1 21 12 -1.</_><_>10 5 7 4 9.</_></rects></_>
<_><rects><_>18 1 6 14 -1.</_><_>20 1 2 14 3.</_></rects></_>
<_><rects><_>1 1 22 22 -1.</_><_>1 12 22 11 2.</_></rects></_>
<_><rects><_>0 0 16 8 -1.</_><_>0 0 8 4 2.</_><_>8 4 8 4 2.</_></rects></_>
<_><rects><_>5 11 10 2 -1.</_><_>5 11 5 1 2.</_><_>10 12 5 1 2.</_></rects></_>
<_><rects><_>9 2 6 18 -1.</_><_>11 8 2 6 9.</_></rects></_>
<_><rects><_>16 10 2 10 -1.</_><_>16 10 1 5 2.</_><_>17 15 1 5 2.</_></rects></_>
<_><rects><_>2 22 7 2 -1.</_><_>2 23 7 1 2.</_></rects></_>
<_><rects><_>18 5 6 15 -1.</_><_>21 5 3 15 2.</_></rects></_>
<_><rects><_>7 8 9 16 -1.</_><_>7 16 9 8 2.</_></rects></_>
<_><rects><_>9 4 6 13 -1.</_><_>11 4 2 13 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>6 6 12 10 -1.</_><_>10 6 4 10 3.</_></rects></_>
<_><rects><_>19 8 4 12 -1.</_><_>19 8 2 6 2.</_><_>21 14 2 6 2.</_></rects></_>
<_><rects><_>14 21 4 2 -1.</_><_>14 22 4 1 2.</_></rects></_>
<_><rects><_>18 18 6 1 -1.</_><_>20 18 2 1 3.</_></rects></_>
<_><rects><_>21 5 3 17 -1.</_><_>22 5 1 17 3.</_></rects></_>
<_><rects><_>0 0 1 24 -1.</_><_>0 8 1 8 3.</_></rects></_>
<_><rects><_>0 4 2 17 -1.</_><_>1 4 1 17 2.</_></rects></_>
<_><rects><_>1 0 23 12 -1.</_><_>1 4 23 4 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>2 6 18 15 -1.</_><_>8 11 6 5 9.</_></rects></_>
<_><rects><_>18 11 6 12 -1.</_><_>20 11 2 12 3.</_></rects></_>
<_><rects><_>0 7 6 10 -1.</_><_>3 7 3 10 2.</_></rects></_>
<_><rects><_>8 1 15 12 -1.</_><_>13 5 5 4 9.</_></rects></_>
<_><rects><_>17 22 4 2 -1.</_><_>17 22 2 1 2.</_><_>19 23 2 1 2.</_></rects></_>
<_><rects><_>0 2 3 18 -1.</_><_>0 8 3 6 3.</_></rects></_>
<_><rects><_>13 0 6 3 -1.</_><_>15 0 2 3 3.</_></rects></_>
<_><rects><_>0 6 24 13 -1.</_><_>12 6 12 13 2.</_></rects></_>
<_><rects><_>2 0 18 15 -1.</_><_>8 5 6 5 9.</_></rects></_>
<_><rects><_>9 3 12 6 -1.</_><_>13 5 4 2 9.</_></rects></_>
<_><rects><_>2 6 3 18 -1.</_><_>2 12 3 6 3.</_></rects></_>
<_><rects><_>12 15 8 8 -1.</_><_>16 15 4 8 2.</_></rects></_>
<_><rects><_>1 4 6 13 -1.</_><_>4 4 3 13 2.</_></rects></_>
<_><rects><_>18 0 6 24 -1.</_><_>20 8 2 8 9.</_></rects></_>
<_><rects><_>7 7 17 12 -1.</_><_>7 13 17 6 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>0 12 24 12 2.</_></rects></_>
<_><rects><_>11 10 5 6 -1.</_><_>11 12 5 2 3.</_></rects></_>
<_><rects><_>1 0 6 23 -1.</_><_>4 0 3 23 2.</_></rects></_>
<_><rects><_>7 0 9 24 -1.</_><_>10 8 3 8 9.</_></rects></_>
<_><rects><_>4 3 18 21 -1.</_><_>10 10 6 7 9.</_></rects></_>
<_><rects><_>0 0 17 3 -1.</_><_>0 1 17 1 3.</_></rects></_>
<_><rects><_>0 11 24 3 -1.</_><_>8 12 8 1 9.</_></rects></_>
<_><rects><_>18 13 2 5 -1.</_><_>19 13 1 5 2.</_></rects></_>
<_><rects><_>15 9 9 6 -1.</_><_>18 9 3 6 3.</_></rects></_>
<_><rects><_>2 7 15 15 -1.</_><_>7 12 5 5 9.</_></rects></_>
<_><rects><_>17 6 6 6 -1.</_><_>20 6 3 6 2.</_></rects></_>
<_><rects><_>1 4 18 6 -1.</_><_>7 6 6 2 9.</_></rects></_>
<_><rects><_>21 15 3 3 -1.</_><_>21 16 3 1 3.</_></rects></_>
<_><rects><_>4 1 18 21 -1.</_><_>10 8 6 7 9.</_></rects></_>
<_><rects><_>8 11 14 3 -1.</_><_>15 11 7 3 2.</_></rects></_>
<_><rects><_>4 18 15 6 -1.</_><_>9 20 5 2 9.</_></rects></_>
<_><rects><_>17 2 6 22 -1.</_><_>19 2 2 22 3.</_></rects></_>
<_><rects><_>2 3 21 18 -1.</_><_>9 9 7 6 9.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>6 6 5 12 -1.</_><_>6 10 5 4 3.</_></rects></_>
<_><rects><_>9 3 6 12 -1.</_><_>11 7 2 4 9.</_></rects></_>
<_><rects><_>4 12 15 12 -1.</_><_>9 16 5 4 9.</_></rects></_>
<_><rects><_>0 17 8 6 -1.</_><_>0 20 8 3 2.</_></rects></_>
<_><rects><_>8 13 12 9 -1.</_><_>12 16 4 3 9.</_></rects></_>
<_><rects><_>18 14 3 3 -1.</_><_>19 14 1 3 3.</_></rects></_>
<_><rects><_>1 8 22 3 -1.</_><_>1 9 22 1 3.</_></rects></_>
<_><rects><_>0 2 23 12 -1.</_><_>0 8 23 6 2.</_></rects></_>
<_><rects><_>22 7 2 4 -1.</_><_>23 7 1 4 2.</_></rects></_>
<_><rects><_>11 0 3 22 -1.</_><_>12 0 1 22 3.</_></rects></_>
<_><rects><_>18 11 6 3 -1.</_><_>21 11 3 3 2.</_></rects></_>
<_><rects><_>0 2 24 15 -1.</_><_>8 7 8 5 9.</_></rects></_>
<_><rects><_>0 11 24 3 -1.</_><_>8 12 8 1 9.</_></rects></_>
<_><rects><_>12 18 6 4 -1.</_><_>12 20 6 2 2.</_></rects></_>
<_><rects><_>21 0 3 21 -1.</_><_>21 7 3 7 3.</_></rects></_>
<_><rects><_>5 8 17 12 -1.</_><_>5 14 17 6 2.</_></rects></_>
<_><rects><_>2 2 18 9 -1.</_><_>8 5 6 3 9.</_></rects></_>
<_><rects><_>11 18 9 6 -1.</_><_>14 20 3 2 9.</_></rects></_>
<_><rects><_>6 10 12 5 -1.</_><_>10 10 4 5 3.</_></rects></_>
<_><rects><_>0 9 24 4 -1.</_><_>0 11 24 2 2.</_></rects></_>
<_><rects><_>12 12 10 12 -1.</_><_>12 12 5 6 2.</_><_>17 18 5 6 2.</_></rects></_>
<_><rects><_>2 0 6 20 -1.</_><_>5 0 3 20 2.</_></rects></_>
<_><rects><_>1 10 14 14 -1.</_><_>1 10 7 7 2.</_><_>8 17 7 7 2.</_></rects></_>
<_><rects><_>11 16 4 8 -1.</_><_>11 20 4 4 2.</_></rects></_>
<_><rects><_>7 10 10 8 -1.</_><_>7 14 10 4 2.</_></rects></_>
<_><rects><_>1 0 21 24 -1.</_><_>8 8 7 8 9.</_></rects></_>
<_><rects><_>2 2 18 18 -1.</_><_>8 8 6 6 9.</_></rects></_>
<_><rects><_>0 5 15 18 -1.</_><_>5 11 5 6 9.</_></rects></_>
<_><rects><_>5 0 12 3 -1.</_><_>5 1 12 1 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>12 8 8 16 -1.</_><_>12 8 4 8 2.</_><_>16 16 4 8 2.</_></rects></_>
<_><rects><_>2 18 10 4 -1.</_><_>2 20 10 2 2.</_></rects></_>
<_><rects><_>14 5 8 18 -1.</_><_>14 5 4 9 2.</_><_>18 14 4 9 2.</_></rects></_>
<_><rects><_>12 1 1 15 -1.</_><_>12 6 1 5 3.</_></rects></_>
<_><rects><_>1 2 10 20 -1.</_><_>1 2 5 10 2.</_><_>6 12 5 10 2.</_></rects></_>
<_><rects><_>2 1 6 22 -1.</_><_>2 1 3 11 2.</_><_>5 12 3 11 2.</_></rects></_>
<_><rects><_>1 18 18 6 -1.</_><_>1 20 18 2 3.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>0 0 10 24 -1.</_><_>0 8 10 8 3.</_></rects></_>
<_><rects><_>0 18 23 3 -1.</_><_>0 19 23 1 3.</_></rects></_>
<_><rects><_>8 8 15 6 -1.</_><_>13 10 5 2 9.</_></rects></_>
<_><rects><_>5 2 13 4 -1.</_><_>5 4 13 2 2.</_></rects></_>
<_><rects><_>1 11 19 8 -1.</_><_>1 15 19 4 2.</_></rects></_>
<_><rects><_>0 18 9 4 -1.</_><_>0 20 9 2 2.</_></rects></_>
<_><rects><_>8 2 12 9 -1.</_><_>12 5 4 3 9.</_></rects></_>
<_><rects><_>13 9 9 13 -1.</_><_>16 9 3 13 3.</_></rects></_>
<_><rects><_>4 7 15 15 -1.</_><_>9 7 5 15 3.</_></rects></_>
<_><rects><_>8 2 9 21 -1.</_><_>11 2 3 21 3.</_></rects></_>
<_><rects><_>0 2 23 8 -1.</_><_>0 6 23 4 2.</_></rects></_>
<_><rects><_>0 0 4 24 -1.</_><_>0 12 4 12 2.</_></rects></_>
<_><rects><_>6 7 13 12 -1.</_><_>6 11 13 4 3.</_></rects></_>
<_><rects><_>6 3 10 20 -1.</_><_>6 3 5 10 2.</_><_>11 13 5 10 2.</_></rects></_>
<_><rects><_>1 10 6 3 -1.</_><_>3 11 2 1 9.</_></rects></_>
<_><rects><_>8 3 5 16 -1.</_><_>8 11 5 8 2.</_></rects></_>
<_><rects><_>12 0 10 20 -1.</_><_>12 0 5 10 2.</_><_>17 10 5 10 2.</_></rects></_>
<_><rects><_>10 0 4 1 -1.</_><_>12 0 2 1 2.</_></rects></_>
<_><rects><_>0 11 24 2 -1.</_><_>0 12 24 1 2.</_></rects></_>
<_><rects><_>0 0 24 3 -1.</_><_>0 1 24 1 3.</_></rects></_>
<_><rects><_>22 1 2 14 -1.</_><_>23 1 1 14 2.</_></rects></_>
<_><rects><_>11 5 13 4 -1.</_><_>11 7 13 2 2.</_></rects></_>
<_><rects><_>3 9 18 15 -1.</_><_>9 14 6 5 9.</_></rects></_>
<_><rects><_>16 6 6 6 -1.</_><_>19 6 3 6 2.</_></rects></_>
<_><rects><_>0 3 24 2 -1.</_><_>0 4 24 1 2.</_></rects></_>
<_><rects><_>2 5 3 19 -1.</_><_>3 5 1 19 3.</_></rects></_>
<_><rects><_>20 18 1 2 -1.</_><_>20 19 1 1 2.</_></rects></_>
<_><rects><_>2 3 3 17 -1.</_><_>3 3 1 17 3.</_></rects></_>
<_><rects><_>10 0 9 1 -1.</_><_>13 0 3 1 3.</_></rects></_>
<_><rects><_>8 13 9 9 -1.</_><_>11 16 3 3 9.</_></rects></_>
<_><rects><_>22 8 2 10 -1.</_><_>23 8 1 10 2.</_></rects></_>
<_><rects><_>10 16 5 6 -1.</_><_>10 19 5 3 2.</_></rects></_>
<_><rects><_>2 6 21 12 -1.</_><_>9 10 7 4 9.</_></rects></_>
<_><rects><_>21 0 3 22 -1.</_><_>22 0 1 22 3.</_></rects></_>
<_><rects><_>0 19 9 4 -1.</_><_>0 21 9 2 2.</_></rects></_>
<_><rects><_>22 0 2 24 -1.</_><_>22 8 2 8 3.</_></rects></_>
<_><rects><_>1 0 21 4 -1.</_><_>1 2 21 2 2.</_></rects></_>
<_><rects><_>0 12 24 2 -1.</_><_>8 12 8 2 3.</_></rects></_>
<_><rects><_>1 7 21 12 -1.</_><_>8 11 7 4 9.</_></rects></_>
<_><rects><_>4 0 15 2 -1.</_><_>4 1 15 1 2.</_></rects></_>
<_><rects><_>0 6 4 9 -1.</_><_>2 6 2 9 2.</_></rects></_>
<_><rects><_>7 21 9 2 -1.</_><_>10 21 3 2 3.</_></rects></_>
<_><rects><_>0 1 24 22 -1.</_><_>0 12 24 11 2.</_></rects></_>
<_><rects><_>10 5 6 14 -1.</_><_>10 5 3 7 2.</_><_>13 12 3 7 2.</_></rects></_>
<_><rects><_>19 0 5 24 -1.</_><_>19 8 5 8 3.</_></rects></_>
<_><rects><_>3 1 2 22 -1.</_><_>4 1 1 22 2.</_></rects></_>
<_><rects><_>0 1 9 13 -1.</_><_>3 1 3 13 3.</_></rects></_>
<_><rects><_>0 15 24 6 -1.</_><_>8 17 8 2 9.</_></rects></_>
<_><rects><_>0 0 9 21 -1.</_><_>0 7 9 7 3.</_></rects></_>
<_><rects><_>6 8 8 12 -1.</_><_>6 12 8 4 3.</_></rects></_>
<_><rects><_>8 4 15 9 -1.</_><_>13 7 5 3 9.</_></rects></_>
<_><rects><_>10 12 4 4 -1.</_><_>10 12 2 2 2.</_><_>12 14 2 2 2.</_></rects></_>
<_><rects><_>18 9 2 2 -1.</_><_>18 9 1 1 2.</_><_>19 10 1 1 2.</_></rects></_>
<_><rects><_>0 2 19 4 -1.</_><_>0 4 19 2 2.</_></rects></_>
<_><rects><_>4 0 15 24 -1.</_><_>9 8 5 8 9.</_></rects></_>
<_><rects><_>2 4 9 15 -1.</_><_>5 9 3 5 9.</_></rects></_>
<_><rects><_>0 3 1 21 -1.</_><_>0 10 1 7 3.</_></rects></_>
<_><rects><_>0 6 2 8 -1.</_><_>1 6 1 8 2.</_></rects></_>
<_><rects><_>21 11 3 5 -1.</_><_>22 11 1 5 3.</_></rects></_>
<_><rects><_>18 8 6 16 -1.</_><_>21 8 3 16 2.</_></rects></_>
<_><rects><_>8 4 9 14 -1.</_><_>11 4 3 14 3.</_></rects></_>
<_><rects><_>1 0 20 12 -1.</_><_>1 4 20 4 3.</_></rects></_>
<_><rects><_>23 2 1 12 -1.</_><_>23 6 1 4 3.</_></rects></_>
<_><rects><_>3 11 16 10 -1.</_><_>3 16 16 5 2.</_></rects></_>
<_><rects><_>9 2 9 12 -1.</_><_>12 6 3 4 9.</_></rects></_>
<_><rects><_>10 4 4 16 -1.</_><_>10 4 2 8 2.</_><_>12 12 2 8 2.</_></rects></_>
<_><rects><_>8 3 11 6 -1.</_><_>8 6 11 3 2.</_></rects></_>
<_><rects><_>2 12 12 12 -1.</_><_>2 12 6 6 2.</_><_>8 18 6 6 2.</_></rects></_>
<_><rects><_>4 8 20 5 -1.</_><_>14 8 10 5 2.</_></rects></_>
<_><rects><_>0 1 24 18 -1.</_><_>0 7 24 6 3.</_></rects></_>
<_><rects><_>3 0 12 21 -1.</_><_>7 7 4 7 9.</_></rects></_>
<_><rects><_>6 1 17 6 -1.</_><_>6 4 17 3 2.</_></rects></_>
<_><rects><_>7 14 9 3 -1.</_><_>10 15 3 1 9.</_></rects></_>
<_><rects><_>12 19 10 2 -1.</_><_>12 20 10 1 2.</_></rects></_>
<_><rects><_>0 18 24 6 -1.</_><_>8 20 8 2 9.</_></rects></_>
<_><rects><_>18 7 6 7 -1.</_><_>20 7 2 7 3.</_></rects></_>
<_><rects><_>16 1 6 23 -1.</_><_>19 1 3 23 2.</_></rects></_>
<_><rects><_>2 2 15 7 -1.</_><_>7 2 5 7 3.</_></rects></_>
<_><rects><_>0 0 11 24 -1.</_><_>0 8 11 8 3.</_></rects></_>
<_><rects><_>2 0 18 11 -1.</_><_>8 0 6 11 3.</_></rects></_>
<_><rects><_>6 10 10 4 -1.</_><_>6 10 5 2 2.</_><_>11 12 5 2 2.</_></rects></_>
<_><rects><_>9 13 8 5 -1.</_><_>13 13 4 5 2.</_></rects></_>
<_><rects><_>6 1 10 2 -1.</_><_>6 2 10 1 2.</_></rects></_>
<_><rects><_>6 4 12 16 -1.</_><_>10 4 4 16 3.</_></rects></_>
<_><rects><_>7 6 12 14 -1.</_><_>7 6 6 7 2.</_><_>13 13 6 7 2.</_></rects></_>
<_><rects><_>0 0 24 15 -1.</_><_>0 5 24 5 3.</_></rects></_>
<_><rects><_>0 11 24 6 -1.</_><_>8 13 8 2 9.</_></rects></_>
<_><rects><_>13 2 11 21 -1.</_><_>13 9 11 7 3.</_></rects></_>
<_><rects><_>9 16 14 8 -1.</_><_>9 16 7 4 2.</_><_>16 20 7 4 2.</_></rects></_>
<_><rects><_>0 0 21 4 -1.</_><_>7 0 7 4 3.</_></rects></_>
<_><rects><_>7 5 2 15 -1.</_><_>7 10 2 5 3.</_></rects></_>
<_><rects><_>0 0 3 18 -1.</_><_>1 6 1 6 9.</_></rects></_>
<_><rects><_>6 6 15 4 -1.</_><_>11 6 5 4 3.</_></rects></_>
<_><rects><_>0 3 3 20 -1.</_><_>1 3 1 20 3.</_></rects></_>
<_><rects><_>6 8 10 6 -1.</_><_>6 8 5 3 2.</_><_>11 11 5 3 2.</_></rects></_>
<_><rects><_>0 22 19 2 -1.</_><_>0 23 19 1 2.</_></rects></_>
<_><rects><_>10 1 14 22 -1.</_><_>10 1 7 11 2.</_><_>17 12 7 11 2.</_></rects></_>
<_><rects><_>8 7 5 12 -1.</_><_>8 11 5 4 3.</_></rects></_>
<_><rects><_>0 9 24 6 -1.</_><_>8 11 8 2 9.</_></rects></_>
<_><rects><_>0 2 3 22 -1.</_><_>1 2 1 22 3.</_></rects></_>
<_><rects><_>2 5 12 15 -1.</_><_>6 10 4 5 9.</_></rects></_>
<_><rects><_>11 15 6 6 -1.</_><_>13 17 2 2 9.</_></rects></_>
<_><rects><_>16 6 3 18 -1.</_><_>17 12 1 6 9.</_></rects></_>
<_><rects><_>1 0 23 21 -1.</_><_>1 7 23 7 3.</_></rects></_>
<_><rects><_>1 0 2 24 -1.</_><_>2 0 1 24 2.</_></rects></_>
<_><rects><_>6 8 8 16 -1.</_><_>6 16 8 8 2.</_></rects></_>
<_><rects><_>0 5 14 3 -1.</_><_>0 6 14 1 3.</_></rects></_>
<_><rects><_>9 9 10 4 -1.</_><_>9 9 5 2 2.</_><_>14 11 5 2 2.</_></rects></_>
<_><rects><_>6 5 12 16 -1.</_><_>6 5 6 8 2.</_><_>12 13 6 8 2.</_></rects></_>
<_><rects><_>17 5 7 18 -1.</_><_>17 14 7 9 2.</_></rects></_>
<_><rects><_>3 8 18 8 -1.</_><_>3 8 9 4 2.</_><_>12 12 9 4 2.</_></rects></_>
<_><rects><_>0 0 24 24 -1.</_><_>8 8 8 8 9.</_></rects></_>
<_><rects><_>1 8 18 4 -1.</_><_>1 8 9 2 2.</_><_>10 10 9 2 2.</_></rects></_>
<_><rects><_>3 3 15 18 -1.</_><_>8 9 5 6 9.</_></rects></_>
<_><rects><_>5 11 14 2 -1.</_><_>5 11 7 1 2.</_><_>12 12 7 1 2.</_></rects></_>
<_><rects><_>5 2 9 9 -1.</_><_>8 5 3 3 9.</_></rects></_>
<_><rects><_>20 4 4 16 -1.</_><_>22 4 2 16 2.</_></rects></_>
<_><rects><_>3 18 6 6 -1.</_><_>3 21 6 3 2.</_></rects></_>
<_><rects><_>6 5 12 17 -1.</_><_>10 5 4 17 3.</_></rects></_>
<_><rects><_>0 0 18 16 -1.</_><_>0 0 9 8 2.</_><_>9 8 9 8 2.</_></rects></_>
<_><rects><_>2 0 21 24 -1.</_><_>9 8 7 8 9.</_></rects></_>
<_><rects><_>7 1 12 15 -1.</_><_>11 6 4 5 9.</_></rects></_>
<_><rects><_>12 3 12 6 -1.</_><_>12 6 12 3 2.</_></rects></_>
<_><rects><_>0 20 3 2 -1.</_><_>0 21 3 1 2.</_></rects></_>
<_><rects><_>8 7 15 15 -1.</_><_>13 12 5 5 9.</_></rects></_>
<_><rects><_>9 6 6 18 -1.</_><_>11 6 2 18 3.</_></rects></_>
<_><rects><_>1 4 6 14 -1.</_><_>3 4 2 14 3.</_></rects></_>
<_><rects><_>15 6 3 8 -1.</_><_>16 6 1 8 3.</_></rects></_>
<_><rects><_>1 1 2 15 -1.</_><_>1 6 2 5 3.</_></rects></_>
<_><rects><_>4 7 15 12 -1.</_><_>9 11 5 4 9.</_></rects></_>
<_><rects><_>6 6 15 15 -1.</_><_>11 11 5 5 9.</_></rects></_>
<_><rects><_>5 3 6 7 -1.</_><_>8 3 3 7 2.</_></rects></_>
<_><rects><_>4 21 1 2 -1.</_><_>4 22 1 1 2.</_></rects></_>
<_><rects><_>11 12 1 10 -1.</_><_>11 17 1 5 2.</_></rects></_>
<_><rects><_>6 18 9 6 -1.</_><_>9 20 3 2 9.</_></rects></_>
<_><rects><_>16 0 8 20 -1.</_><_>20 0 4 20 2.</_></rects></_>
<_><rects><_>6 7 12 10 -1.</_><_>10 7 4 10 3.</_></rects></_>
</features></cascade></opencv_storage>
